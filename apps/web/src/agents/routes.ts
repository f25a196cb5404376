import { createRoute, lazyRouteComponent, redirect } from '@tanstack/react-router';
import { instanceQuery } from '../api/instance.ts';
import { queryClient } from '../api/query-client.ts';
import { heldPairing } from '../auth/held-token.ts';
import { pendingRequestsQuery, requestsQuery } from '../requests/request.ts';
import { rootRoute, signedInRoute } from '../shell/routes.ts';
import { agentsQuery, eventsQuery } from './agent.ts';

/** Where agents send their people. It is outside the shell, so that the token is put away before any sign-in. */
export const ideRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: 'ide.php',
  beforeLoad({ location }) {
    const search = new URLSearchParams(location.searchStr);
    // A chat's link often takes the sentence's full stop or bracket with it.
    const token = search.get('pairing_token')?.match(/[\w-]+/)?.[0];
    if (token) heldPairing.hold(token);
    throw redirect({ to: '/agent', replace: true });
  },
});

const agentRoute = createRoute({
  getParentRoute: () => signedInRoute,
  path: 'agent',
  loader: () => queryClient.ensureQueryData(pendingRequestsQuery),
  component: lazyRouteComponent(() => import('./agent-page.tsx'), 'AgentPage'),
});

const getParentRoute = () => agentRoute;
const loadAgents = () =>
  Promise.all([queryClient.ensureQueryData(agentsQuery), queryClient.ensureQueryData(instanceQuery)]);

const agentsRoute = createRoute({
  getParentRoute,
  path: '/',
  loader: loadAgents,
  component: lazyRouteComponent(() => import('./agents-tab.tsx'), 'AgentsTab'),
});

const requestsRoute = createRoute({
  getParentRoute,
  path: 'requests',
  loader: () => queryClient.ensureInfiniteQueryData(requestsQuery),
  component: lazyRouteComponent(() => import('../requests/requests-tab.tsx'), 'RequestsTab'),
});

const relayRoute = createRoute({
  getParentRoute,
  path: 'relay',
  loader: loadAgents,
  component: lazyRouteComponent(() => import('./relay/relay-tab.tsx'), 'RelayTab'),
});

const logRoute = createRoute({
  getParentRoute,
  path: 'log',
  loader: () => queryClient.ensureInfiniteQueryData(eventsQuery),
  component: lazyRouteComponent(() => import('./log-tab.tsx'), 'LogTab'),
});

export const agentRoutes = agentRoute.addChildren([agentsRoute, requestsRoute, relayRoute, logRoute]);
