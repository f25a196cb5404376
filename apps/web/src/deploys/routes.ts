import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { byCursor } from '../api/paging.ts';
import { queryClient } from '../api/query-client.ts';
import { trpc } from '../api/trpc.ts';
import { boardRoute } from '../boards/routes.ts';

export const deploysQuery = (boardId: number) => trpc.board.listDeploys.infiniteQueryOptions({ boardId }, byCursor);

export const deploysRoute = createRoute({
  getParentRoute: () => boardRoute,
  path: 'deploys',
  loader: ({ params: { boardId } }) => queryClient.ensureInfiniteQueryData(deploysQuery(boardId)),
  component: lazyRouteComponent(() => import('./deploys-page.tsx'), 'DeploysPage'),
});
