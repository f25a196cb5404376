import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { instanceQuery } from '../api/instance.ts';
import { queryClient } from '../api/query-client.ts';
import { trpc } from '../api/trpc.ts';
import { signedInRoute } from '../shell/routes.ts';

export const accountRoute = createRoute({
  getParentRoute: () => signedInRoute,
  path: 'account',
  loader: () =>
    Promise.all([
      queryClient.ensureQueryData(trpc.apiKey.list.queryOptions()),
      queryClient.ensureQueryData(instanceQuery),
    ]),
  component: lazyRouteComponent(() => import('./account-page.tsx'), 'AccountPage'),
});
