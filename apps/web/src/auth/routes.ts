import { createRoute, lazyRouteComponent, redirect } from '@tanstack/react-router';
import { instanceQuery } from '../api/instance.ts';
import { queryClient } from '../api/query-client.ts';
import { rootRoute } from '../shell/routes.ts';
import { heldDestination } from './held-token.ts';
import { findAccount, requireAccount } from './session.ts';

const getParentRoute = () => rootRoute;
const loadInstance = () => queryClient.fetchQuery({ ...instanceQuery, staleTime: 0 });

/** Where to go afterwards: a path of this site and nothing else, so that a link cannot lead a person away. */
function validateSearch({ next }: Record<string, unknown>): { next?: string } {
  return { next: typeof next === 'string' && /^\/(?!\/)[^\\\s]*$/.test(next) ? next : undefined };
}

const signInRoute = createRoute({
  getParentRoute,
  path: 'sign-in',
  // `step` and `error` say how a provider's sign-in came back.
  validateSearch: (search): { next?: string; step?: 'code' | 'done'; error?: string } => ({
    ...validateSearch(search),
    step: search.step === 'code' || search.step === 'done' ? search.step : undefined,
    error: typeof search.error === 'string' ? search.error : undefined,
  }),
  beforeLoad({ search }) {
    if (search.step === 'done') throw redirect({ href: heldDestination.read() ?? '/', replace: true });
  },
  async loader() {
    const instance = await loadInstance();
    if (instance.needsSetup) throw redirect({ to: '/setup' });
    return instance;
  },
  component: lazyRouteComponent(() => import('./sign-in-page.tsx'), 'SignInPage'),
});

const signUpRoute = createRoute({
  getParentRoute,
  path: 'sign-up',
  async loader() {
    if ((await loadInstance()).signUp !== 'open') throw redirect({ to: '/sign-in' });
  },
  component: lazyRouteComponent(() => import('./sign-up-page.tsx'), 'SignUpPage'),
});

const setupRoute = createRoute({
  getParentRoute,
  path: 'setup',
  async loader() {
    if (!(await loadInstance()).needsSetup) throw redirect({ to: '/' });
  },
  component: lazyRouteComponent(() => import('./setup-page.tsx'), 'SetupPage'),
});

const inviteRoute = createRoute({
  getParentRoute,
  path: 'invite',
  loader: findAccount,
  component: lazyRouteComponent(() => import('./invite-page.tsx'), 'InvitePage'),
});

const termsRoute = createRoute({
  getParentRoute,
  path: 'terms',
  validateSearch,
  beforeLoad: async ({ search }) => void (await requireAccount(search.next)),
  loader: loadInstance,
  component: lazyRouteComponent(() => import('./terms-page.tsx'), 'TermsPage'),
});

const resetRoute = createRoute({
  getParentRoute,
  path: 'reset-password',
  loader: loadInstance,
  component: lazyRouteComponent(() => import('./reset-page.tsx'), 'ResetPage'),
});

export const authRoutes = [signInRoute, resetRoute, signUpRoute, setupRoute, inviteRoute, termsRoute] as const;
