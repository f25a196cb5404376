import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { queryClient } from '../api/query-client.ts';
import { trpc } from '../api/trpc.ts';
import { requireAccount } from '../auth/session.ts';
import { boardRoute } from '../boards/routes.ts';
import { queriesFor, readFilters } from './filters.ts';

const getParentRoute = () => boardRoute;

export const topicsRoute = createRoute({
  getParentRoute,
  path: '/',
  validateSearch: readFilters,
  // The filters are no dependency of the loader, or a slow answer would take the search box away from under the cursor.
  async loader({ params: { boardId }, location }) {
    const filters = readFilters(location.search);
    const queries = queriesFor(boardId, filters, (await requireAccount(location.href)).username);
    await Promise.all([
      queryClient.ensureQueryData(queries.counts),
      queryClient.ensureQueryData(trpc.worker.list.queryOptions({ boardId })),
      filters.q
        ? queryClient.ensureInfiniteQueryData(queries.matches)
        : filters.stage
          ? queryClient.ensureInfiniteQueryData(queries.oneStage)
          : queryClient.ensureQueryData(queries.groups),
    ]);
  },
  component: lazyRouteComponent(() => import('./topics-page.tsx'), 'TopicsPage'),
});

export const newTopicRoute = createRoute({
  getParentRoute,
  path: 'new',
  component: lazyRouteComponent(() => import('./new-topic-page.tsx'), 'NewTopicPage'),
});
