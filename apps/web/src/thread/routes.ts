import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { parseId, signedInRoute } from '../shell/routes.ts';
import { loadTopic } from './load-topic.ts';

export const threadRoute = createRoute({
  getParentRoute: () => signedInRoute,
  path: 'topics/$topicId',
  params: { parse: ({ topicId }) => ({ topicId: parseId(topicId) }) },
  loader: {
    staleReloadMode: 'blocking',
    handler: async ({ params: { topicId } }) => ({ boardId: (await loadTopic(topicId)).boardId }),
  },
  component: lazyRouteComponent(() => import('./thread-page.tsx'), 'ThreadPage'),
});
