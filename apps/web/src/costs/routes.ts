import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { byCursor } from '../api/paging.ts';
import { queryClient } from '../api/query-client.ts';
import { trpc } from '../api/trpc.ts';
import { boardRoute } from '../boards/routes.ts';

export const topicCostsQuery = (boardId: number, month: string | undefined) =>
  trpc.board.listCostsByTopic.infiniteQueryOptions({ boardId, month }, byCursor);

export const costRoute = createRoute({
  getParentRoute: () => boardRoute,
  path: 'cost',
  validateSearch: ({ month }): { month?: string } => ({ month: /^\d{4}-(0[1-9]|1[0-2])$/.exec(String(month))?.[0] }),
  loaderDeps: ({ search: { month } }) => ({ month }),
  loader: ({ params: { boardId }, deps: { month } }) =>
    Promise.all([
      queryClient.ensureQueryData(trpc.board.listCostsByMonth.queryOptions({ boardId })),
      queryClient.ensureInfiniteQueryData(topicCostsQuery(boardId, month)),
    ]),
  component: lazyRouteComponent(() => import('./cost-page.tsx'), 'CostPage'),
});
