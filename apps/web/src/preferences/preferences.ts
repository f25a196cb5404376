import type { Inputs, Outputs } from '@holdpoint/client';
import { useMutation, useSuspenseQuery } from '@tanstack/react-query';
import { queryClient } from '../api/query-client.ts';
import { trpc } from '../api/trpc.ts';

export type Preferences = Outputs['preferences']['get'];

export const preferencesQuery = trpc.preferences.get.queryOptions();

export function usePreferences() {
  return useSuspenseQuery(preferencesQuery).data;
}

const { queryKey } = preferencesQuery;

/** A change shows at once, and is taken back if the server does not keep it. */
export function useChangePreferences() {
  return useMutation(
    trpc.preferences.update.mutationOptions({
      meta: { changesData: false },
      // One after another, so that the last of several quick changes is the one that stays.
      scope: { id: 'preferences' },
      onMutate(change: Inputs['preferences']['update']) {
        void queryClient.cancelQueries({ queryKey }, { revert: false, silent: true });
        const before = queryClient.getQueryData(queryKey);
        // The language waits for the server: it reloads the page, which would cut the request short.
        queryClient.setQueryData(queryKey, before && { ...before, ...change, language: before.language });
        return before;
      },
      onSettled(saved, _error, _change, before) {
        const isLast = queryClient.isMutating({ mutationKey: trpc.preferences.update.mutationKey() }) === 1;
        if (isLast) queryClient.setQueryData(queryKey, saved ?? before);
      },
    }),
  );
}
