import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { queryClient } from '../api/query-client.ts';
import { signedInRoute } from '../shell/routes.ts';
import { inboxQuery } from './inbox-query.ts';
import { loadPane } from './pane/load-pane.ts';
import { parseSelection } from './selection.ts';

export const inboxRoute = createRoute({
  getParentRoute: () => signedInRoute,
  path: '/',
  validateSearch: parseSelection,
  loaderDeps: ({ search }) => parseSelection(search),
  loader: {
    staleReloadMode: 'blocking',
    // An item that cannot be loaded says so in its pane, and leaves the list standing.
    handler: ({ deps }) => Promise.all([queryClient.ensureQueryData(inboxQuery), loadPane(deps).catch(() => {})]),
  },
  // On a slow line, stepping through the list must not blank it at each step.
  pendingMs: 1500,
  component: lazyRouteComponent(() => import('./inbox-page.tsx'), 'InboxPage'),
});
