import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { queryClient } from '../api/query-client.ts';
import { parseId, signedInRoute } from '../shell/routes.ts';
import { buildQuery } from './build.ts';

export const buildRoute = createRoute({
  getParentRoute: () => signedInRoute,
  path: 'builds/$buildId',
  params: { parse: ({ buildId }) => ({ buildId: parseId(buildId) }) },
  loader: ({ params: { buildId } }) => queryClient.ensureQueryData(buildQuery(buildId)),
  component: lazyRouteComponent(() => import('./build-page.tsx'), 'BuildPage'),
});
