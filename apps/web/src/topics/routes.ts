import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { queryClient } from '../api/query-client.ts';
import { trpc } from '../api/trpc.ts';
import { findAccount } from '../auth/session.ts';
import { boardRoute } from '../boards/routes.ts';
import { type Filters, queriesFor, readFilters } from './filters.ts';
import { LazyTopicsPage } from './warm-topics.ts';

const getParentRoute = () => boardRoute;

async function loadTopics(boardId: number, filters: Filters): Promise<void> {
  const { matches, oneStage, groups, counts } = queriesFor(boardId, filters, (await findAccount())?.username ?? '');
  await Promise.all([
    filters.q
      ? queryClient.ensureInfiniteQueryData(matches)
      : filters.stage
        ? queryClient.ensureInfiniteQueryData(oneStage)
        : queryClient.ensureQueryData(groups),
    queryClient.ensureQueryData(counts),
    queryClient.ensureQueryData(trpc.worker.list.queryOptions({ boardId })),
  ]);
}

export const topicsRoute = createRoute({
  getParentRoute,
  path: '/',
  validateSearch: readFilters,
  // New filters are asked for at once, and not waited for: a slow answer must not take the search box from under the cursor.
  beforeLoad: ({ params, search }) => void loadTopics(params.boardId, search).catch(() => {}),
  loader: ({ params, location }) => loadTopics(params.boardId, readFilters(location.search)),
  component: LazyTopicsPage,
});

export const newTopicRoute = createRoute({
  getParentRoute,
  path: 'new',
  component: lazyRouteComponent(() => import('./new-topic-page.tsx'), 'NewTopicPage'),
});
