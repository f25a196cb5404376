import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { queryClient } from '../api/query-client.ts';
import { signedInRoute } from '../shell/routes.ts';
import { profileQuery } from './profile.ts';

export const profileRoute = createRoute({
  getParentRoute: () => signedInRoute,
  // The name does not come last: the server takes an address that ends like ana.k for a file's.
  path: 'people/$username/profile',
  loader: ({ params }) => queryClient.ensureQueryData(profileQuery(params.username)),
  component: lazyRouteComponent(() => import('./profile-page.tsx'), 'ProfilePage'),
});
