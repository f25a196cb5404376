import { type QueryKey, useMutation } from '@tanstack/react-query';
import { useCallback, useEffect, useState } from 'react';
import { queryClient, refresh } from '../api/query-client.ts';
import { trpc } from '../api/trpc.ts';
import type { Post } from './posts.ts';
import type { Topic } from './topic.ts';

export type Reading = ReturnType<typeof useReading>;

/** Follows which of a topic's posts have been on screen, and keeps the person's read position up with that. */
export function useReading({ id: topicId, planPostId, lastPostId, read }: Topic) {
  const [unreadAfter] = useState(read.postId);
  const [seenPostId, setSeenPostId] = useState(0);
  const [seenPlanId, setSeenPlanId] = useState(0);

  const onSeen = useCallback(({ id, kind }: Post) => {
    setSeenPostId((seen) => Math.max(seen, id));
    if (kind === 'plan') setSeenPlanId((seen) => Math.max(seen, id));
  }, []);

  const { mutate, isPending, variables } = useMutation(
    trpc.topic.markRead.mutationOptions({
      meta: { changesData: false },
      onSuccess(read, { postId }) {
        queryClient.setQueryData(trpc.topic.get.queryKey({ topicId }), (topic) => topic && { ...topic, read });
        if (postId >= lastPostId) refreshUnreadMarks();
      },
    }),
  );
  // A failure costs no more than an unread mark, and the next post that is seen mends it.
  const isAhead = (of: { postId?: number | null; planPostId?: number | null } = {}) =>
    seenPostId > (of.postId ?? 0) || seenPlanId > (of.planPostId ?? 0);
  const isDue = !isPending && isAhead(read) && isAhead(variables);
  useEffect(() => {
    if (isDue) mutate({ topicId, postId: seenPostId, planPostId: seenPlanId || undefined });
  }, [isDue, mutate, topicId, seenPostId, seenPlanId]);

  return {
    /** The read position as it was on arrival, so that the mark stays while the person reads on. */
    unreadAfter,
    /** The newest post that has been on screen here. An approval carries it, and no other. */
    seenPostId,
    hasSeenPlan: planPostId === seenPlanId || planPostId === read.planPostId,
    onSeen,
  };
}

function refreshUnreadMarks() {
  void refresh(trpc.inbox.pathFilter());
  // The topic router's other queries are lists.
  void refresh({ ...trpc.topic.pathFilter(), predicate: (query) => !isAboutOneThing(query.queryKey) });
}

function isAboutOneThing([, details]: QueryKey): boolean {
  const input = (details as { input?: object } | undefined)?.input ?? {};
  return 'topicId' in input || 'releaseId' in input;
}
