import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { queryClient } from '../api/query-client.ts';
import { trpc } from '../api/trpc.ts';
import { boardRoute } from '../boards/routes.ts';
import { topicsQuery, type View } from './views.ts';

const getParentRoute = () => boardRoute;

export const topicsRoute = createRoute({
  getParentRoute,
  path: '/',
  validateSearch: ({ view }): { view?: View } => ({
    view: view === 'deployed' || view === 'closed' ? view : undefined,
  }),
  loaderDeps: ({ search: { view } }) => ({ view }),
  loader: ({ params: { boardId }, deps: { view } }) =>
    Promise.all([
      queryClient.ensureInfiniteQueryData(topicsQuery(boardId, view)),
      queryClient.ensureQueryData(trpc.worker.list.queryOptions({ boardId })),
    ]),
  component: lazyRouteComponent(() => import('./topics-page.tsx'), 'TopicsPage'),
});

export const newTopicRoute = createRoute({
  getParentRoute,
  path: 'new',
  component: lazyRouteComponent(() => import('./new-topic-page.tsx'), 'NewTopicPage'),
});
