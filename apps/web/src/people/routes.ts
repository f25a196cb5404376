import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { instanceQuery } from '../api/instance.ts';
import { queryClient } from '../api/query-client.ts';
import { trpc } from '../api/trpc.ts';
import { signedInRoute } from '../shell/routes.ts';

export const peopleRoute = createRoute({
  getParentRoute: () => signedInRoute,
  path: 'people',
  loader: () =>
    Promise.all([
      queryClient.ensureQueryData(trpc.person.list.queryOptions()),
      queryClient.ensureQueryData(trpc.invitation.list.queryOptions()),
      queryClient.ensureQueryData(instanceQuery),
    ]),
  component: lazyRouteComponent(() => import('./people-page.tsx'), 'PeoplePage'),
});
