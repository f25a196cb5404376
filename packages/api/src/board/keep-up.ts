import type { Store } from '@holdpoint/store';
import type { Services } from '../context.ts';
import { restAfter } from '../rest.ts';

// Search entries, costs and deploy times are derived from the audit log, off the path of claims and posts.

const EVENTS_PER_STEP = { background: 500, beforeRead: 100 };
/** How many times as long as a step took the loop then rests, so that a backlog does not slow the boards. */
const REST = 9;

/** Takes one step on each board that is behind, until none is. */
export async function keepUp({ store, closing }: Services): Promise<void> {
  for (let behind = await store.derived.listBehind(); behind.length > 0; behind = await store.derived.listBehind()) {
    for (const boardId of behind) {
      const start = performance.now();
      await store.derived.catchUp(boardId, EVENTS_PER_STEP.background);
      await restAfter(start, REST, closing);
      if (closing.aborted) return;
    }
  }
}

/** Lets a reader see what happened a moment ago. A long backlog, as after an upgrade, is left to the loop, and reported. */
export async function catchUpToRead(store: Store, boardIds: readonly number[]): Promise<{ isBehind: boolean }> {
  const behind = await store.derived.listBehind(boardIds);
  for (const boardId of behind) await store.derived.catchUp(boardId, EVENTS_PER_STEP.beforeRead);
  return { isBehind: behind.length > 0 && (await store.derived.listBehind(behind)).length > 0 };
}
