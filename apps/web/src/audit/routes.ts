import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { boardRoute } from '../boards/routes.ts';
import { readFilters } from './filters.ts';

export const auditRoute = createRoute({
  getParentRoute: () => boardRoute,
  path: 'audit',
  validateSearch: readFilters,
  component: lazyRouteComponent(() => import('./audit-page.tsx'), 'AuditPage'),
});
