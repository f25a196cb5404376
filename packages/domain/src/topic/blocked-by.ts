import type { Board } from '../board/board.ts';
import type { Task, TaskKind } from '../task/task.ts';

export type Blocker = 'board_paused' | 'deploy_slot_held' | 'deploy_ahead' | 'no_machine' | 'machine_offline';

interface Surroundings {
  board: Board;
  /** The topic's live tasks. */
  tasks: readonly Task[];
  /** The board's approved deploys and the one in the slot, oldest first. */
  deploys: readonly Task[];
  /** The board's approved workers. */
  workers: readonly { kinds: readonly TaskKind[]; online: boolean }[];
}

/** Why a queued task of the topic is not being picked up, or null. Approved work is explained before a reply is. */
export function blockedBy(surroundings: Surroundings): Blocker | null {
  const queued = surroundings.tasks.filter((task) => task.status === 'queued');
  const replyLast = queued.toSorted((a, b) => Number(a.kind === 'reply') - Number(b.kind === 'reply'));
  return replyLast.map((task) => blockerOf(task, surroundings)).find((blocker) => blocker !== null) ?? null;
}

function blockerOf(task: Task, { board, deploys, workers }: Surroundings): Blocker | null {
  if (board.status === 'paused') return 'board_paused';
  if (task.kind === 'deploy' && deploys.some((other) => other.holdsSlot && other.outcomeUnknown))
    return 'deploy_slot_held';
  const able = workers.filter((worker) => worker.kinds.includes(task.kind));
  if (able.length === 0) return 'no_machine';
  if (!able.some((worker) => worker.online)) return 'machine_offline';
  return task.kind === 'deploy' && deploys.some((other) => other.id < task.id) ? 'deploy_ahead' : null;
}
