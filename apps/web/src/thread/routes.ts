import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { queryClient } from '../api/query-client.ts';
import { trpc } from '../api/trpc.ts';
import { parseId, signedInRoute } from '../shell/routes.ts';
import { postsQuery } from './posts.ts';
import { topicQuery } from './topic.ts';

export const threadRoute = createRoute({
  getParentRoute: () => signedInRoute,
  path: 'topics/$topicId',
  params: { parse: ({ topicId }) => ({ topicId: parseId(topicId) }) },
  loader: {
    // A decision must not be offered from the cache, only to change under the person's eyes.
    staleReloadMode: 'blocking',
    async handler({ params: { topicId } }) {
      const [{ boardId }] = await Promise.all([
        queryClient.fetchQuery(topicQuery(topicId)),
        queryClient.fetchQuery(postsQuery(topicId)),
      ]);
      await queryClient.ensureQueryData(trpc.board.get.queryOptions({ boardId }));
      return { boardId };
    },
  },
  component: lazyRouteComponent(() => import('./thread-page.tsx'), 'ThreadPage'),
});
