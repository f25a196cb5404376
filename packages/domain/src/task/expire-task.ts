import { SYSTEM } from '../audit.ts';
import type { Command } from '../decide.ts';
import { isOverdue, lapseApproval } from '../deploy/lapse-approval.ts';
import type { Draft } from '../draft.ts';
import { LIMITS } from '../limits.ts';
import { announce, plain } from '../topic/announce.ts';
import { move } from '../topic/transitions.ts';
import { abandonTask, OUTCOME_UNKNOWN, WORK_NOUNS } from './abandon.ts';
import { offerAgain } from './offer-again.ts';
import { queueWaitingReply } from './replies.ts';
import type { Task } from './task.ts';

/** Records what time has done to a task. Harmless if nothing is due, so any number of servers may send it. */
export const expireTask = (taskId: number): Command => ({
  needs: { taskId },
  apply(draft) {
    const task = draft.tasks.find(taskId);
    if (task?.kind === 'deploy' && isOverdue(task, draft.now)) lapseApproval(draft, task, 'unclaimed');
    else if (task) expireLease(draft, task);
  },
});

export function expireLease(draft: Draft, task: Task): void {
  const { id: taskId, status, claim, kind, attempt } = task;
  if (status !== 'claimed' || claim === null || claim.leaseUntil > draft.now) return;
  const text = `The lease of ${plain(claim.workerName)} on the ${WORK_NOUNS[kind]} expired. ${settle(draft, task)}`;
  announce(draft, task.topicId, {
    by: SYSTEM,
    event: 'expired',
    text,
    detail: { taskId, workerId: claim.workerId, attempt },
  });
}

/** Retries or ends the task, and says which. */
function settle(draft: Draft, task: Task): string {
  if (task.kind !== 'deploy' && task.attempt < LIMITS.attempts) {
    offerAgain(draft, task, task.attempt + 1);
    return `It is offered again, for attempt ${task.attempt + 1} of ${LIMITS.attempts}.`;
  }
  abandonTask(draft, task, 'expired');
  switch (task.kind) {
    case 'reply':
      queueWaitingReply(draft, task.topicId);
      return 'That was its last attempt, so it failed. A new post asks for a new reply.';
    case 'develop':
      move(draft, task.topicId, 'developFailed');
      draft.notify('development.failed', { topicId: task.topicId });
      return 'That was its last attempt, so it failed. The plan can be approved again.';
    case 'deploy':
      move(draft, task.topicId, 'deployFailed');
      return OUTCOME_UNKNOWN;
  }
}
