import { setTimeout as sleep } from 'node:timers/promises';
import { expireFlux, expireRegistration, expireRequest, expireTask } from '@holdpoint/domain';
import { keepUp } from './board/keep-up.ts';
import { runBuilds } from './build/run-builds.ts';
import type { Services } from './context.ts';
import { runDeliveries } from './notification/run-deliveries.ts';
import { pruneRecords } from './records/prune-records.ts';
import { sealer } from './records/seal-log.ts';

/** What happens without a caller. Every server runs all of it, and it ends when the server closes. */
export async function runBackground(services: Services): Promise<void> {
  const expire = expirer(services);
  await Promise.all([
    every(500, 'record expiries', services, expire),
    every(5000, 'poll for waiting claims', services, services.store.boards.wakeIdleClaims),
    every(5000, 'note which machines ask for tasks', services, () => services.store.workers.known.renew()),
    every(2000, 'index posts, costs and deploys', services, () => keepUp(services)),
    every(3600_000, 'delete old quota uses and pairings', services, services.store.workspaces.sweep),
    every(3600_000, 'delete expired sessions and links', services, services.store.signIn.sweep),
    every(10_000, 'seal the audit log', services, sealer(services)),
    every(3600_000, 'prune old records', services, () => pruneRecords(services, services.retention)),
    every(1000, 'run builds', services, () => runBuilds(services)),
    every(1000, 'send webhooks', services, () => runDeliveries(services, 'webhook')),
    services.mailer && every(1000, 'mail notifications', services, () => runDeliveries(services, 'mail')),
    every(3600_000, 'delete old deliveries', services, services.store.deliveries.sweep),
  ]);
}

/** A round does not wait for its commands, so that one locked board cannot hold up the expiries of the others. */
function expirer({ store, log }: Services): () => Promise<void> {
  const underWay = new Set<string>();
  function start(what: string, expire: () => Promise<void>): void {
    if (underWay.has(what)) return;
    underWay.add(what);
    expire()
      .catch((err) => log.warn({ err }, `Could not record the expiry of ${what}; trying again.`))
      .finally(() => underWay.delete(what));
  }
  return async () => {
    const { tasks, workers, requests, ledgers } = await store.listOverdue();
    for (const { id, boardId } of tasks) start(`task ${id}`, () => store.boards.change(boardId, expireTask(id)));
    for (const { id, boardId } of workers)
      start(`worker ${id}`, () => store.boards.change(boardId, expireRegistration(id)));
    for (const { id, ownerId } of requests)
      start(`request ${id}`, () => store.workspaces.change(ownerId, expireRequest(id)));
    for (const { ownerId } of ledgers)
      start(`person ${ownerId}'s reservations`, () => store.flux.change(ownerId, expireFlux()));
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
