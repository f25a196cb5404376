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
  const channels = [`work:${boardId}` as const, ...kinds.map(queueOf)];
  let wokenBy: Hint[] = [];
  try {
    // Where others sleep, the queues are empty. The first look can then wait for the next whole second, and share a batch.
    if (kinds.every((kind) => feed.hasSleeper(queueOf(kind)))) {
      using watch = feed.watch(channels);
      wokenBy = await wait.idle(() => watch.next(1000 - (performance.now() % 1000), signal));
    }
    // Nothing is claimed for a worker that has hung up, since nobody would do the task.
    while (!signal?.aborted) {
      using watch = feed.watch(channels);
      const { tasks, allowed } = await wait.look();
      if (tasks.length > 0 || isClosing() || performance.now() >= deadline) return tasks;
      // Only a hint for a kind that it may not take has to go on to the next: the other queues were just found empty.
      const barred = kinds.filter((kind) => !allowed.includes(kind)).map(queueOf);
      for (const channel of barred) watch.leave(channel);
      feed.deliver(wokenBy.splice(0).filter(({ channel }) => barred.includes(channel)));
      wokenBy = await wait.idle(() => watch.next(deadline - performance.now(), signal));
      if (wokenBy.length === 0 || isClosing()) break;
    }
    return [];
  } finally {
    // There may be more where its tasks came from, or it never looked.
    feed.deliver(wokenBy.filter(isForOne));
  }
}

/** For just after sending a command that will queue a task: a claim that waits for one then shares its commit. */
export function expectTask({ feed }: Database, boardId: number, kind: TaskKind): void {
  feed.deliver([queueHint(boardId, kind)]);
}
