import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { instanceQuery } from '../api/instance.ts';
import { queryClient } from '../api/query-client.ts';
import { findAccount } from '../auth/session.ts';
import { rootRoute } from '../shell/routes.ts';

const getParentRoute = () => rootRoute;

const upRoute = createRoute({
  getParentRoute,
  path: 'up',
  async loader() {
    const instance = await queryClient.fetchQuery({ ...instanceQuery, staleTime: 0 });
    return { instance, account: instance.needsSetup ? null : await findAccount() };
  },
  component: lazyRouteComponent(() => import('./up-page.tsx'), 'UpPage'),
});

const demoRoute = createRoute({
  getParentRoute,
  path: 'demo',
  component: lazyRouteComponent(() => import('./demo-page.tsx'), 'DemoPage'),
});

export const welcomeRoutes = [upRoute, demoRoute] as const;
