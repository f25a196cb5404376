import type { Outputs } from '@holdpoint/client';
import { type SkipToken, skipToken } from '@tanstack/react-query';
import { trpc } from '../api/trpc.ts';

export type Topic = Outputs['topic']['get'];
export type Release = NonNullable<Topic['release']>;
export type Evidence = Outputs['topic']['getEvidence'];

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

export function evidenceQuery(releaseId: number | SkipToken) {
  const input = releaseId === skipToken ? skipToken : { releaseId };
  return trpc.topic.getEvidence.queryOptions(input, { staleTime: 'static' });
}

export function awaitsDeploy({ status }: Topic): boolean {
  return status === 'dev_done' || status === 'deploy_failed';
}

/** The plan that the person had read before the current one. */
export function earlierPlanOf({ planPostId, read }: Topic): number | null {
  return read.planPostId === planPostId ? read.earlierPlanPostId : read.planPostId;
}

export function allows(topic: Topic, action: Topic['allowedActions'][number]): boolean {
  return topic.allowedActions.includes(action);
}
