import { MutationCache, QueryClient, type QueryFilters } from '@tanstack/react-query';
import { isRefusal } from './errors.ts';

declare module '@tanstack/react-query' {
  interface Register {
    mutationMeta: { changesData?: boolean };
  }
}

/**
 * Every mutation refreshes what is on screen, so none has to list what it touched. It stays pending until then,
 * which keeps a button from offering the same action twice. A refusal often means that the screen was stale.
 */
const mutationCache = new MutationCache({
  onSuccess: (_data, _variables, _result, { meta }) => meta?.changesData === false || refresh(),
  onError: (error, _variables, _result, { meta }) => {
    if (meta?.changesData !== false && isRefusal(error)) void refresh();
  },
});

export const queryClient = new QueryClient({
  mutationCache,
  defaultOptions: {
    // Offline, the default is to wait in silence. An approval in particular must fail now, not be sent later.
    mutations: { networkMode: 'always' },
    queries: {
      networkMode: 'always',
      staleTime: 30_000,
      // A hidden tab's retry would wait until it is looked at, and hold up its later refreshes.
      retry: (failures, error) => failures < 2 && document.visibilityState === 'visible' && !isRefusal(error),
    },
  },
});

/** Brings the matching queries up to date with everything that happened before this call. */
export async function refresh(filters?: QueryFilters): Promise<void> {
  // A request that is already under way may have been answered before the change, so it must not count.
  await queryClient.refetchQueries({ ...filters, fetchStatus: 'fetching' }, { cancelRefetch: false });
  await queryClient.invalidateQueries(filters, { cancelRefetch: false });
}
