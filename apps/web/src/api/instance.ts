import { useSuspenseQuery } from '@tanstack/react-query';
import { trpc } from './trpc.ts';

export const instanceQuery = trpc.instance.get.queryOptions();

/** What the operator has chosen. */
export function useInstance() {
  return useSuspenseQuery(instanceQuery).data;
}
