import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Pool } from 'undici';
import type { Headers } from './load.ts';
import { printTable, time } from './measure.ts';
import type { Product } from './product.ts';
import { enterHoldpoint } from './race/enter-holdpoint.ts';
import { judge } from './race/report.ts';
import { seedSessions } from './sessions.ts';
import { megabytes, meterCpu } from './usage.ts';

const POLLS = 5000;
const STREAMS = 1000;
const BOARDS = 100;
/** The longest that a claim may wait. A span this long also holds all that a stream does by itself. */
const WAIT_SECONDS = 50;

/** What waiting costs, with its renewals. Each poll is a machine's and each stream a person's own; no page refetches. */
export async function benchIdle(product: Product): Promise<void> {
  const { boardIds, workers, settle } = await enterHoldpoint(product, { boards: BOARDS, workers: POLLS });
  const cookies = await seedSessions(product, STREAMS, boardIds);
  await settle();
  const pool = new Pool(product.url);
  const failure = new AbortController();
  const wait = (seconds: number) => sleep(seconds * 1000, undefined, { signal: failure.signal });

  /** Evenly, so that renewals come evenly too, as they do from callers that started at different times. */
  async function arrive<Caller>(callers: readonly Caller[], seconds: number, start: (caller: Caller) => Promise<void>) {
    for (const caller of callers) {
      start(caller).catch((error) => failure.abort(error));
      await wait(seconds / callers.length);
    }
  }

  async function measure(name: string, seconds: number, hasTargets = false): Promise<string[]> {
    const readCpu = meterCpu(product);
    let peak = 0;
    const elapsed = await time(async () => {
      for (let second = 0; second < seconds; second++, await wait(1)) peak = Math.max(peak, megabytes(product.pid));
    });
    const { server, database } = readCpu();
    const percent = (microseconds: number) => microseconds / elapsed / 10;
    const targets = [judge(peak, { atMost: 300 }, ' MB'), judge(percent(server), { atMost: 2 }, '%')];
    const shares = [server, database].map((used) => `${percent(used).toFixed(1)}%`);
    return [name, `${peak.toFixed(0)} MB`, ...shares, hasTargets ? targets.join('; ') : ''];
  }

  try {
    const rows = [await measure('Nobody', 10)];
    await arrive(workers, WAIT_SECONDS, (worker) => poll(product, worker));
    await settle();
    rows.push(await measure('5,000 long polls', WAIT_SECONDS));
    await arrive(cookies, 10, (cookie) => stream(pool, cookie));
    rows.push(await measure('Those and 1,000 browser streams', WAIT_SECONDS, true));
    printTable(['Waiting', "The server's memory, at most", 'Its share of a core', "PostgreSQL's", 'Target'], rows);
  } finally {
    await pool.destroy();
  }
}

async function poll({ call }: Product, worker: Headers): Promise<void> {
  for (;;)
    await call('/mai/task/claim', worker, { kinds: ['reply'], wait: WAIT_SECONDS, client_claim_id: randomUUID() });
}

async function stream(pool: Pool, cookie: string): Promise<void> {
  const headers = { accept: 'text/event-stream', cookie };
  const { body } = await pool.request({ path: '/trpc/live.changes', method: 'GET', headers });
  await once(body.resume(), 'end');
  throw new Error('The server ended a stream.');
}
