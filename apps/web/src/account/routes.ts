import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { queryClient } from '../api/query-client.ts';
import { trpc } from '../api/trpc.ts';
import { signedInRoute } from '../shell/routes.ts';

export const accountRoute = createRoute({
  getParentRoute: () => signedInRoute,
  path: 'account',
  loader: () => queryClient.ensureQueryData(trpc.apiKey.list.queryOptions()),
  component: lazyRouteComponent(() => import('./account-page.tsx'), 'AccountPage'),
});
