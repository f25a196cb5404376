import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { queryClient } from '../api/query-client.ts';
import { buildsQuery } from '../builds/build.ts';
import { parseId, signedInRoute } from '../shell/routes.ts';
import { projectQuery, projectsQuery, revisionsQuery } from './project.ts';
import { LazyProjectPage } from './warm-project.ts';

const getParentRoute = () => signedInRoute;

const projectsRoute = createRoute({
  getParentRoute,
  path: 'projects',
  loader: () => queryClient.ensureInfiniteQueryData(projectsQuery),
  component: lazyRouteComponent(() => import('./projects-page.tsx'), 'ProjectsPage'),
});

const newProjectRoute = createRoute({
  getParentRoute,
  path: 'projects/new',
  validateSearch: ({ example }): { example?: string } => (typeof example === 'string' ? { example } : {}),
  component: lazyRouteComponent(() => import('./new-project-page.tsx'), 'NewProjectPage'),
});

const projectRoute = createRoute({
  getParentRoute,
  path: 'projects/$projectId',
  params: { parse: ({ projectId }) => ({ projectId: parseId(projectId) }) },
  loader: ({ params: { projectId } }) =>
    Promise.all([
      queryClient.ensureQueryData(projectQuery(projectId)),
      queryClient.ensureInfiniteQueryData(buildsQuery(projectId)),
      queryClient.ensureInfiniteQueryData(revisionsQuery(projectId)),
    ]),
  component: LazyProjectPage,
});

export const projectRoutes = [projectsRoute, newProjectRoute, projectRoute] as const;
