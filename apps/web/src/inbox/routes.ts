import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { queryClient } from '../api/query-client.ts';
import { signedInRoute } from '../shell/routes.ts';
import { inboxQuery } from './inbox-query.ts';

export const inboxRoute = createRoute({
  getParentRoute: () => signedInRoute,
  path: '/',
  loader: () => queryClient.ensureQueryData(inboxQuery),
  component: lazyRouteComponent(() => import('./inbox-page.tsx'), 'InboxPage'),
});
