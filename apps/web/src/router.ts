import { createRouter } from '@tanstack/react-router';
import { accountRoute } from './account/routes.ts';
import { agentRoutes, ideRoute } from './agents/routes.ts';
import { auditRoute } from './audit/routes.ts';
import { authRoutes } from './auth/routes.ts';
import { boardRoute, boardsRoute, newBoardRoute } from './boards/routes.ts';
import { buildRoute } from './builds/routes.ts';
import { costRoute } from './costs/routes.ts';
import { deploysRoute } from './deploys/routes.ts';
import { fluxRoute } from './flux/routes.ts';
import { inboxRoute } from './inbox/routes.ts';
import { libraryRoute } from './library/routes.ts';
import { unsubscribeRoute } from './notifications/routes.ts';
import { peopleRoute } from './people/routes.ts';
import { preferencesRoutes } from './preferences/routes.ts';
import { profileRoute } from './profiles/routes.ts';
import { projectRoutes } from './projects/routes.ts';
import { requestRoute } from './requests/routes.ts';
import { settingsRoutes } from './settings/routes.ts';
import { ErrorPage, LoadingPage, NotFoundPage } from './shell/fallback-pages.tsx';
import { rootRoute, signedInRoute } from './shell/routes.ts';
import { threadRoute } from './thread/routes.ts';
import { newTopicRoute, topicsRoute } from './topics/routes.ts';
import { welcomeRoutes } from './welcome/routes.ts';

const routeTree = rootRoute.addChildren([
  ...authRoutes,
  ...welcomeRoutes,
  ideRoute,
  unsubscribeRoute,
  signedInRoute.addChildren([
    inboxRoute,
    boardsRoute,
    newBoardRoute,
    boardRoute.addChildren([topicsRoute, newTopicRoute, deploysRoute, costRoute, auditRoute, settingsRoutes]),
    threadRoute,
    agentRoutes,
    requestRoute,
    ...projectRoutes,
    buildRoute,
    libraryRoute,
    accountRoute,
    preferencesRoutes,
    profileRoute,
    peopleRoute,
    fluxRoute,
  ]),
]);

export const router = createRouter({
  routeTree,
  defaultPreload: 'intent',
  // The query cache decides what is fresh.
  defaultPreloadStaleTime: 0,
  defaultPendingMs: 300,
  defaultPendingMinMs: 0,
  // What is typed on one board or topic must not follow the person to the next.
  defaultRemountDeps: ({ params }) => params,
  defaultPendingComponent: LoadingPage,
  defaultErrorComponent: ErrorPage,
  defaultNotFoundComponent: NotFoundPage,
});

declare module '@tanstack/react-router' {
  interface Register {
    router: typeof router;
  }
}
