import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { queryClient } from '../api/query-client.ts';
import { trpc } from '../api/trpc.ts';
import { parseId, signedInRoute } from '../shell/routes.ts';

const getParentRoute = () => signedInRoute;

export const boardsRoute = createRoute({
  getParentRoute,
  path: 'boards',
  component: lazyRouteComponent(() => import('./boards-page.tsx'), 'BoardsPage'),
});

export const newBoardRoute = createRoute({
  getParentRoute,
  path: 'boards/new',
  component: lazyRouteComponent(() => import('./new-board-page.tsx'), 'NewBoardPage'),
});

export const boardRoute = createRoute({
  getParentRoute,
  path: 'boards/$boardId',
  params: { parse: ({ boardId }) => ({ boardId: parseId(boardId) }) },
  loader: ({ params: { boardId } }) => queryClient.ensureQueryData(trpc.board.get.queryOptions({ boardId })),
});
