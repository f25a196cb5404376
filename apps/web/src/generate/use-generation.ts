import type { Inputs, Outputs } from '@holdpoint/client';
import { useMutation } from '@tanstack/react-query';
import { isTRPCClientError } from '@trpc/client';
import { useEffect, useRef, useState } from 'react';
import { UNREACHABLE } from '../api/errors.ts';
import { client } from '../api/trpc.ts';

type Step = Outputs['ai']['generate'] extends AsyncIterable<infer Item> ? Item : never;
export type Progress = Extract<Step, { type: 'progress' }>;
export type Generated = Extract<Step, { type: 'result' }>;

/** One generation at a time. Its `data` is null once it is cancelled, as it also is by leaving the page. */
export function useGeneration(onResult: (result: Generated) => void) {
  const [progress, setProgress] = useState<Progress | null>(null);
  const hangUp = useRef<AbortController>(null);
  const cancel = () => hangUp.current?.abort();
  useEffect(() => () => hangUp.current?.abort(), []);

  const generation = useMutation({
    // The balance follows by itself, through the live updates.
    meta: { changesData: false },
    async mutationFn(wish: Inputs['ai']['generate']): Promise<Generated | null> {
      hangUp.current = new AbortController();
      const { signal } = hangUp.current;
      setProgress(null);
      let result: Generated | undefined;
      try {
        for await (const step of await client.ai.generate.mutate(wish, { signal })) {
          if (step.type === 'progress') setProgress(step);
          else result = step;
        }
      } catch (error) {
        // A result that has arrived is paid for, whatever became of the rest of the stream.
        if (!result && !signal.aborted) throw isTRPCClientError(error) ? error : new Error(UNREACHABLE);
      }
      if (!result && !signal.aborted) throw new Error(UNREACHABLE);
      return result ?? null;
    },
    onSuccess: (result) => result && onResult(result),
  });

  return { generation, progress, cancel };
}
