import type { Draft } from '../draft.ts';
import { liveTasks, queueTask } from './task.ts';

/** Makes sure that some reply starts after now, so that no correction goes unanswered. */
export function askForReply(draft: Draft, topicId: number): void {
  const replies = liveTasks(draft, topicId).filter((task) => task.kind === 'reply');
  if (replies.some((reply) => reply.status !== 'claimed')) return;
  queueTask(draft, topicId, { kind: 'reply', approval: null }, replies.length > 0 ? 'waiting' : 'queued');
}

/** For when the running reply has ended: the one behind it gets its turn. */
export function queueWaitingReply(draft: Draft, topicId: number): void {
  setWaitingReply(draft, topicId, 'queued');
}

/** For when the running reply is offered again: it will read the newer posts too. */
export function absorbWaitingReply(draft: Draft, topicId: number): void {
  setWaitingReply(draft, topicId, 'superseded');
}

function setWaitingReply(draft: Draft, topicId: number, status: 'queued' | 'superseded'): void {
  const waiting = liveTasks(draft, topicId).find((task) => task.status === 'waiting');
  if (waiting) draft.tasks.patch(waiting.id, { status });
}
