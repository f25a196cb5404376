import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { queryClient } from '../api/query-client.ts';
import { trpc } from '../api/trpc.ts';
import { isManaged } from '../boards/is-managed.ts';
import { boardRoute } from '../boards/routes.ts';

const settingsRoute = createRoute({
  getParentRoute: () => boardRoute,
  path: 'settings',
  component: lazyRouteComponent(() => import('./settings-page.tsx'), 'SettingsPage'),
});

const getParentRoute = () => settingsRoute;

const generalRoute = createRoute({
  getParentRoute,
  path: '/',
  component: lazyRouteComponent(() => import('./general-tab.tsx'), 'GeneralTab'),
});

const membersRoute = createRoute({
  getParentRoute,
  path: 'members',
  loader: ({ params: { boardId } }) => queryClient.ensureQueryData(trpc.board.listMembers.queryOptions({ boardId })),
  component: lazyRouteComponent(() => import('./members-tab.tsx'), 'MembersTab'),
});

const machinesRoute = createRoute({
  getParentRoute,
  path: 'machines',
  loader: ({ params: { boardId } }) => queryClient.ensureQueryData(trpc.worker.list.queryOptions({ boardId })),
  component: lazyRouteComponent(() => import('./machines-tab.tsx'), 'MachinesTab'),
});

const webhooksRoute = createRoute({
  getParentRoute,
  path: 'webhooks',
  async loader({ params: { boardId } }) {
    if (await isManaged(boardId)) await queryClient.ensureQueryData(trpc.webhook.list.queryOptions({ boardId }));
  },
  component: lazyRouteComponent(() => import('../notifications/webhooks-tab.tsx'), 'WebhooksTab'),
});

export const settingsRoutes = settingsRoute.addChildren([generalRoute, membersRoute, machinesRoute, webhooksRoute]);
