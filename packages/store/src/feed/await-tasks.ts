import type { TaskKind } from '@holdpoint/domain';
import type { Database } from '../commit.ts';
import { type Hint, isForOne, queueHint } from './hint.ts';

interface Wait<Task> {
  boardId: number;
  kinds: readonly TaskKind[];
  seconds: number;
  /** Ends the wait, but not a look that has begun. */
  signal: AbortSignal | undefined;
  isClosing(): boolean;
  /** Runs each sleep. */
  idle(sleep: () => Promise<Hint[]>): Promise<Hint[]>;
  /** Claims, and tells which kinds the worker is allowed. */
  look(): Promise<{ tasks: Task[]; allowed: readonly TaskKind[] }>;
}

/** Looks until there are tasks or the time is up. A new task wakes one of those who wait for its kind, however many do. */
export async function awaitTasks<Task>({ feed }: Database, wait: Wait<Task>): Promise<Task[]> {
  const { boardId, kinds, signal, isClosing } = wait;
  if (wait.seconds === 0) return (await wait.look()).tasks;
  const deadline = performance.now() + wait.seconds * 1000;
  const queueOf = (kind: TaskKind) => queueHint(boardId, kind).channel;
  let wokenBy: Hint[] = [];
  try {
    for (;;) {
      using watch = feed.watch([`work:${boardId}`, ...kinds.map(queueOf)]);
      const { tasks, allowed } = await wait.look();
      if (tasks.length > 0 || isClosing() || performance.now() >= deadline) return tasks;
      for (const kind of kinds) if (!allowed.includes(kind)) watch.leave(queueOf(kind));
      wokenBy = await wait.idle(() => watch.next(deadline - performance.now(), signal));
      // Nothing is claimed for a worker that has hung up, since nobody would do the task.
      if (wokenBy.length === 0 || signal?.aborted || isClosing()) return [];
    }
  } finally {
    feed.deliver(wokenBy.filter(isForOne));
  }
}

/** For just after sending a command that will queue a task: a claim that waits for one then shares its commit. */
export function expectTask({ feed }: Database, boardId: number, kind: TaskKind): void {
  feed.deliver([queueHint(boardId, kind)]);
}
