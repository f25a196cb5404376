import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { queryClient } from '../api/query-client.ts';
import { parseId, signedInRoute } from '../shell/routes.ts';
import { requestQuery } from './request.ts';

export const requestRoute = createRoute({
  getParentRoute: () => signedInRoute,
  path: 'requests/$requestId',
  params: { parse: ({ requestId }) => ({ requestId: parseId(requestId) }) },
  loader: {
    // A decision must not be offered from the cache, only to change under the person's eyes.
    staleReloadMode: 'blocking',
    handler: ({ params: { requestId } }) => queryClient.fetchQuery(requestQuery(requestId)),
  },
  component: lazyRouteComponent(() => import('./request-page.tsx'), 'RequestPage'),
});
