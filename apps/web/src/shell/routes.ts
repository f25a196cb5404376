import { createRootRoute, createRoute, notFound, redirect } from '@tanstack/react-router';
import { queryClient } from '../api/query-client.ts';
import { trpc } from '../api/trpc.ts';
import { requireAccount } from '../auth/session.ts';
import { applyLanguage } from '../preferences/appearance.ts';
import { preferencesQuery } from '../preferences/preferences.ts';
import { Shell } from './shell.tsx';

export const rootRoute = createRootRoute();

/** The parent of every page that needs a signed-in person who has accepted the terms. */
export const signedInRoute = createRoute({
  getParentRoute: () => rootRoute,
  id: 'app',
  async beforeLoad({ location }) {
    const account = await requireAccount(location.href);
    if (!account.termsAccepted) throw redirect({ to: '/terms', search: { next: location.href } });
  },
  async loader({ preload }) {
    const [{ language }] = await Promise.all([
      queryClient.ensureQueryData(preferencesQuery),
      queryClient.ensureQueryData(trpc.board.list.queryOptions()),
    ]);
    // Pointing at a link must not reload the page.
    if (!preload) await applyLanguage(language);
  },
  component: Shell,
});

export function parseId(param: string): number {
  if (!/^[1-9]\d{0,14}$/.test(param)) throw notFound();
  return Number(param);
}
