import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { queryClient } from '../api/query-client.ts';
import { trpc } from '../api/trpc.ts';
import { signedInRoute } from '../shell/routes.ts';

export const fluxRoute = createRoute({
  getParentRoute: () => signedInRoute,
  path: 'flux',
  loader: () => queryClient.ensureQueryData(trpc.flux.listBalances.queryOptions()),
  component: lazyRouteComponent(() => import('./grants-page.tsx'), 'GrantsPage'),
});
