import type { Command } from '../decide.ts';
import { secondsAfter } from '../time.ts';
import { admitWorker } from '../worker/worker.ts';
import { type Holding, heldTask } from './holding.ts';

/** A heartbeat: it changes nobody's rights and no outcome, so it leaves no audit event. */
export const renewLease = (
  input: Holding & { leaseSeconds?: number | undefined },
): Command<{ leaseUntil: Date; lastPostId: number }> => ({
  needs: { workerId: input.workerId, taskId: input.taskId },
  apply(draft) {
    admitWorker(draft, input.workerId);
    const { id, topicId, claim } = heldTask(draft, input);
    const leaseUntil = secondsAfter(draft.now, input.leaseSeconds ?? claim.leaseSeconds);
    draft.tasks.patch(id, { claim: { ...claim, leaseUntil } });
    return { leaseUntil, lastPostId: draft.topics.get(topicId).lastPostId };
  },
});
