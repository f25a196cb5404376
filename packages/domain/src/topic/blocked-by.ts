import type { Board } from '../board/board.ts';
import { isHeldByCap } from '../board/spending.ts';
import type { Task, TaskKind } from '../task/task.ts';

export type Blocker =
  | 'board_paused'
  | 'cap_reached'
  | 'deploy_slot_held'
  | 'deploy_ahead'
  | 'no_machine'
  | 'machine_offline'
  | 'machines_busy'
  | 'no_runner';

interface Machine {
  /** What it may claim. */
  kinds: readonly TaskKind[];
  online: boolean;
  /** What it has asked for lately. A daemon with no runner is online, and asks for nothing. */
  asksFor: readonly TaskKind[];
  /** The kinds of the tasks that it holds. */
  worksOn: readonly TaskKind[];
}

interface Surroundings {
  board: Board;
  now: Date;
  /** The topic's live tasks. */
  tasks: readonly Task[];
  /** The board's approved deploys and the one in the slot, oldest first. */
  deploys: readonly Task[];
  /** The board's approved workers. */
  workers: readonly Machine[];
}

/** Why a queued task of the topic is not being picked up, or null. Approved work is explained before a reply is. */
export function blockedBy(surroundings: Surroundings): Blocker | null {
  const queued = surroundings.tasks.filter((task) => task.status === 'queued');
  const replyLast = queued.toSorted((a, b) => Number(a.kind === 'reply') - Number(b.kind === 'reply'));
  return replyLast.map((task) => blockerOf(task, surroundings)).find((blocker) => blocker !== null) ?? null;
}

function blockerOf({ id, kind }: Task, { board, now, deploys, workers }: Surroundings): Blocker | null {
  if (board.status === 'paused') return 'board_paused';
  if (isHeldByCap(board, kind, now)) return 'cap_reached';
  if (kind === 'deploy' && deploys.some((other) => other.holdsSlot && other.outcomeUnknown)) return 'deploy_slot_held';

  const able = workers.filter((worker) => worker.kinds.includes(kind));
  if (able.length === 0) return 'no_machine';
  if (!able.some((worker) => worker.online)) return 'machine_offline';
  const running = able.filter(({ asksFor, worksOn }) => asksFor.includes(kind) || worksOn.includes(kind));
  if (running.length === 0) return 'no_runner';
  if (kind === 'deploy' && deploys.some((other) => other.id < id)) return 'deploy_ahead';
  // One with room for another task would have taken this one.
  return running.every(({ worksOn }) => worksOn.includes(kind)) ? 'machines_busy' : null;
}
