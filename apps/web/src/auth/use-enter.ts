import { useMutation } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { queryClient } from '../api/query-client.ts';

/** Runs a step that changes who the person is or what they may do, then goes on to `next` knowing nothing. */
export function useEnter(step: () => Promise<unknown>, next = '/') {
  const navigate = useNavigate();
  return useMutation({
    meta: { changesData: false },
    async mutationFn() {
      await step();
      queryClient.removeQueries();
      await navigate({ href: next, replace: true });
    },
  });
}
