import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { signedInRoute } from '../shell/routes.ts';

export const libraryRoute = createRoute({
  getParentRoute: () => signedInRoute,
  path: 'library',
  component: lazyRouteComponent(() => import('./library-page.tsx'), 'LibraryPage'),
});
