import { setTimeout as sleep } from 'node:timers/promises';
import { expireRegistration, expireTask } from '@holdpoint/domain';
import type { Services } from './context.ts';

/** What happens without a caller. Every server runs all of it, and it ends when the server closes. */
export async function runBackground(services: Services): Promise<void> {
  const expire = expirer(services);
  await Promise.all([
    every(500, 'expire leases and approvals', services, expire),
    every(5000, 'poll for waiting claims', services, services.store.boards.wakeIdleClaims),
  ]);
}

/** A round does not wait for its commands, so that one locked board cannot hold up the expiries of the others. */
function expirer({ store, log }: Services): () => Promise<void> {
  const underWay = new Set<number | string>();
  return async () => {
    const { tasks, workers } = await store.boards.listOverdue();
    const due = [
      ...tasks.map((task) => ({ ...task, command: expireTask(task.id) })),
      ...workers.map((worker) => ({ ...worker, command: expireRegistration(worker.id) })),
    ];
    for (const { id, boardId, command } of due.filter(({ id }) => !underWay.has(id))) {
      underWay.add(id);
      store.boards
        .change(boardId, command)
        .catch((err) => log.warn({ err, boardId, id }, 'Could not record an expiry; trying again.'))
        .finally(() => underWay.delete(id));
    }
  };
}

async function every(
  pauseMs: number,
  job: string,
  { closing, log }: Services,
  run: () => Promise<void>,
): Promise<void> {
  let isFailing = false;
  while (!closing.aborted) {
    try {
      await run();
      isFailing = false;
    } catch (err) {
      // Once an outage, not twice a second.
      if (!isFailing) log.error({ err }, `Could not ${job}; trying again.`);
      isFailing = true;
    }
    await sleep(pauseMs, undefined, { signal: closing }).catch(() => {});
  }
}
