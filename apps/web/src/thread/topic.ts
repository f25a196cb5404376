import type { Outputs } from '@holdpoint/client';
import { trpc } from '../api/trpc.ts';

export type Topic = Outputs['topic']['get'];
export type Release = NonNullable<Topic['release']>;

/** A machine that goes quiet or comes back changes nothing on the server, so no live update would tell of it. */
const RECHECK_MS = 15_000;

export function topicQuery(topicId: number) {
  return trpc.topic.get.queryOptions(
    { topicId },
    {
      refetchInterval: ({ state }) =>
        state.data?.tasks.some(({ status }) => status === 'queued') === true && RECHECK_MS,
    },
  );
}

export function allows(topic: Topic, action: Topic['allowedActions'][number]): boolean {
  return topic.allowedActions.includes(action);
}
