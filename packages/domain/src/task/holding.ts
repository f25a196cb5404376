import type { Draft } from '../draft.ts';
import { refuse } from '../refusal.ts';
import type { ClaimedTask, Task } from './task.ts';

/** How a worker names a task that it believes it holds. */
export interface Holding {
  workerId: string;
  taskId: number;
  claimToken: string;
}

export const CLAIM_LOST =
  'This worker does not hold that task under that token: its lease ended, it was stopped or superseded, or it is finished. Stop working on it.';

/** Whether the task's current or last claim is this one. */
export function wasClaimedAs(task: Task | undefined, { workerId, claimToken }: Holding): task is ClaimedTask {
  return task?.claim?.workerId === workerId && task.claim.token === claimToken;
}

/** A lease ends on time, whether or not its expiry has been recorded yet. */
export function isHeld(task: Task, now: Date): task is ClaimedTask {
  return task.status === 'claimed' && task.claim !== null && task.claim.leaseUntil > now;
}

export function heldTask(draft: Draft, holding: Holding): ClaimedTask {
  const task = draft.tasks.find(holding.taskId);
  return wasClaimedAs(task, holding) && isHeld(task, draft.now) ? task : refuse('claim_lost', CLAIM_LOST);
}
