import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { queryClient } from '../api/query-client.ts';
import { trpc } from '../api/trpc.ts';
import { requireAccount } from '../auth/session.ts';
import { ledgerQuery } from '../flux/ledger-query.ts';
import { profileQuery } from '../profiles/profile.ts';
import { signedInRoute } from '../shell/routes.ts';

const preferencesRoute = createRoute({
  getParentRoute: () => signedInRoute,
  path: 'settings',
  component: lazyRouteComponent(() => import('./preferences-page.tsx'), 'PreferencesPage'),
});

const getParentRoute = () => preferencesRoute;

const appearanceRoute = createRoute({
  getParentRoute,
  path: '/',
  component: lazyRouteComponent(() => import('./appearance-tab.tsx'), 'AppearanceTab'),
});

const personalizationRoute = createRoute({
  getParentRoute,
  path: 'personalization',
  loader: async ({ location }) =>
    queryClient.ensureQueryData(profileQuery((await requireAccount(location.href)).username)),
  component: lazyRouteComponent(() => import('./personalization-tab.tsx'), 'PersonalizationTab'),
});

const aiRoute = createRoute({
  getParentRoute,
  path: 'ai',
  loader: () =>
    Promise.all([
      queryClient.ensureQueryData(trpc.ai.getSettings.queryOptions()),
      queryClient.ensureQueryData(trpc.flux.getBalance.queryOptions()),
      queryClient.ensureInfiniteQueryData(ledgerQuery),
    ]),
  component: lazyRouteComponent(() => import('./ai/ai-tab.tsx'), 'AiTab'),
});

const workspaceRoute = createRoute({
  getParentRoute,
  path: 'workspace',
  component: lazyRouteComponent(() => import('./workspace-tab.tsx'), 'WorkspaceTab'),
});

const notificationsRoute = createRoute({
  getParentRoute,
  path: 'notifications',
  loader: () => queryClient.ensureQueryData(trpc.notification.getMailChoice.queryOptions()),
  component: lazyRouteComponent(() => import('../notifications/mail-tab.tsx'), 'MailTab'),
});

export const preferencesRoutes = preferencesRoute.addChildren([
  appearanceRoute,
  personalizationRoute,
  aiRoute,
  workspaceRoute,
  notificationsRoute,
]);
