import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Services } from '../context.ts';
import { deliver } from './deliver.ts';

/** Mail goes through one server, which limits its connections. Each has its own places, so neither waits for the other. */
const AT_ONCE = { mail: 4, webhook: 100 };
/** Covers retries, lost hints, and leases that run out. */
const POLL_MS = 2000;
/** A busy board hints all the time, whether or not anyone listens to it. */
const LEAST_PAUSE_MS = 50;
/** How long an attempt may go on once the server closes. One that is cut off may be received twice. */
const CLOSE_GRACE_MS = 3000;

/** Sends what is due until the server closes. */
export async function runDeliveries(services: Services, by: 'mail' | 'webhook'): Promise<void> {
  const { store, closing, log } = services;
  const underWay = new Set<Promise<void>>();
  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  using watch = store.feed.watch(['deliveries']);
  try {
    while (!closing.aborted) {
      for (const lease of await store.deliveries.lease(by, AT_ONCE[by] - underWay.size)) {
        const attempt = deliver(services, lease, stop.signal)
          .catch((err) => log.warn({ err, deliveryId: lease.id }, 'A delivery broke off; it will be tried again.'))
          .finally(() => {
            underWay.delete(attempt);
            // Its receiver may have more waiting.
            watch.deliver({ channel: 'deliveries', topicIds: null });
          });
        underWay.add(attempt);
      }
      await sleep(LEAST_PAUSE_MS);
      await watch.next(POLL_MS, closing);
    }
  } finally {
    const impatience = setTimeout(() => stop.abort(), CLOSE_GRACE_MS);
    await Promise.all(underWay);
    clearTimeout(impatience);
  }
}
