import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { signedInRoute } from '../shell/routes.ts';

const preferencesRoute = createRoute({
  getParentRoute: () => signedInRoute,
  path: 'settings',
  component: lazyRouteComponent(() => import('./preferences-page.tsx'), 'PreferencesPage'),
});

const getParentRoute = () => preferencesRoute;

const appearanceRoute = createRoute({ getParentRoute, path: '/' });

const personalizationRoute = createRoute({ getParentRoute, path: 'personalization' });

const aiRoute = createRoute({ getParentRoute, path: 'ai' });

const workspaceRoute = createRoute({ getParentRoute, path: 'workspace' });

export const preferencesRoutes = preferencesRoute.addChildren([
  appearanceRoute,
  personalizationRoute,
  aiRoute,
  workspaceRoute,
]);
