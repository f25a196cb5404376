import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { queryClient } from '../api/query-client.ts';
import { isManaged } from '../boards/is-managed.ts';
import { boardRoute } from '../boards/routes.ts';
import { eventsQuery } from './events-query.ts';
import { readFilters } from './filters.ts';

export const auditRoute = createRoute({
  getParentRoute: () => boardRoute,
  path: 'audit',
  validateSearch: readFilters,
  async loader({ params: { boardId }, location }) {
    if (await isManaged(boardId))
      await queryClient.ensureInfiniteQueryData(eventsQuery(boardId, readFilters(location.search)));
  },
  component: lazyRouteComponent(() => import('./audit-page.tsx'), 'AuditPage'),
});
