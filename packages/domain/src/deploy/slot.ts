import type { Draft } from '../draft.ts';
import { type DeployTask, oldestFirst } from '../task/task.ts';

/** The deploy in the board's one slot, if any, and those approved to follow it, in order of approval. */
export function deployLine(draft: Draft): DeployTask[] {
  const tasks = draft.tasks.where((task) => task.holdsSlot || task.status === 'queued');
  return oldestFirst(tasks.filter((task) => task.kind === 'deploy'));
}

export function queuedDeploys(draft: Draft): DeployTask[] {
  return deployLine(draft).filter((task) => task.status === 'queued');
}

export function slotHolder(draft: Draft): DeployTask | undefined {
  return deployLine(draft).find((task) => task.holdsSlot);
}
