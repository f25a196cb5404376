import type { Draft } from '../draft.ts';
import { absorbWaitingReply } from './replies.ts';
import type { Task } from './task.ts';

/** Puts a reply or develop back in the queue, in its old place. A deploy is never offered twice. */
export function offerAgain(draft: Draft, task: Task, attempt: number): void {
  if (task.kind === 'reply') absorbWaitingReply(draft, task.topicId);
  draft.tasks.patch(task.id, { status: 'queued', claim: null, attempt });
}
