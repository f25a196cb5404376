import { setTimeout as sleep } from 'node:timers/promises';
import { printTable, quantile } from '../measure.ts';
import type { Product } from '../product.ts';
import type { Contender } from './contender.ts';
import { enterHoldpoint } from './enter-holdpoint.ts';
import { enterPeer } from './enter-peer.ts';
import { race } from './race.ts';
import { judge } from './report.ts';
import { claim, finish, openTopic } from './requests.ts';

/** Time for the waiter to find the queue empty and fall asleep. */
const PAUSE_MS = 8;

/** The clock stops when Holdpoint's worker has read its task over HTTP, and when Graphile Worker calls the job's function. */
export async function benchWake(product: Product): Promise<void> {
  const crew = { boards: 1, workers: 1 };
  const holdpoint = await enterHoldpoint(product, crew);
  await using graphile = await enterPeer(product, 'graphileWorker', crew);

  async function step(contender: Contender, { isWarmUp }: { isWarmUp: boolean }): Promise<number> {
    const [startedAt, addedAt] = await Promise.all([
      contender === holdpoint ? longPoll(contender) : nextJob(contender),
      addAfter(isWarmUp ? 1 : PAUSE_MS, contender),
    ]);
    return Number(startedAt - addedAt) / 1e6;
  }

  const results = await race([holdpoint, graphile], { lanes: 1, step });
  const rows = Object.entries({ Median: 0.5, p99: 0.99 }).map(([name, fraction]) => {
    const times = results.map((result) => quantile(result.times, fraction));
    const ratio = Number(times[0]) / Number(times[1]);
    return [name, ...times.map((ms) => `${ms.toFixed(2)} ms`), `${ratio.toFixed(2)}x`, judge(ratio, { atMost: 1 })];
  });
  const names = results.map(({ contender }) => contender.name);
  printTable(['From adding over HTTP to the start of work', ...names, 'Times as slow', 'Target'], rows);
}

async function addAfter(pauseMs: number, contender: Contender): Promise<bigint> {
  await sleep(pauseMs);
  const at = process.hrtime.bigint();
  await openTopic(contender);
  return at;
}

async function longPoll(contender: Contender): Promise<bigint> {
  const [worker = {}] = contender.workers;
  const task = await claim(contender, worker, { wait: 50 });
  const at = process.hrtime.bigint();
  await finish(contender, worker, task);
  return at;
}

async function nextJob({ call }: Contender): Promise<bigint> {
  return BigInt((await call<{ at: string }>('/bench/next-start', {})).at);
}
