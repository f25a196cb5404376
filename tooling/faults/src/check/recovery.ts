import { setTimeout as sleep } from 'node:timers/promises';
import type { Call } from '../load/history.ts';
import { isRead } from '../load/operations.ts';
import type { Database } from '../rig/database.ts';
import type { Rig } from '../rig/rig.ts';
import { countProgress } from './progress.ts';

/** Waits, after the last fault, for all to work again. Answers with what still does not when patience runs out. */
export async function untilRecovered({ servers, database }: Rig, history: readonly Call[], patienceMs: number) {
  const [start, calmAt, deadline] = [history.length, new Date(), performance.now() + patienceMs];
  const names = servers.map(({ name }) => name);
  for (; ; await sleep(250)) {
    const missing = [...missingRecovery(history.slice(start), names), ...(await findStuck(database, calmAt))];
    if (missing.length === 0 || performance.now() > deadline) return missing;
  }
}

/** What the calls made since the last fault do not show yet: each server must serve every kind of caller again. */
export function missingRecovery(since: readonly Call[], servers: readonly string[]): string[] {
  const served = since.filter(({ op, outcome }) => outcome === 'accepted' && !isRead(op));
  const unserved = servers.flatMap((name) =>
    ['session', 'worker', 'agent']
      .filter((kind) => !served.some(({ server, by }) => server === name && by.kind === kind))
      .map((kind) => `After the last fault, ${name} accepted no write from any ${kind}.`),
  );
  return countProgress(since)['deploys succeeded']
    ? unserved
    : [...unserved, 'After the last fault, no deploy succeeded.'];
}

/** What the workers, or the servers by themselves, should have ended by now. */
async function findStuck(database: Database, calmAt: Date): Promise<string[]> {
  const stuck = await database.query(
    (sql) => sql<{ what: string }[]>`
      select 'the lease of task ' || id as what from task where status = 'claimed' and lease_until < ${calmAt}
      union all select 'the wait of task ' || id from task where status = 'queued' and created_at < ${calmAt}
      union all select 'build ' || id from build where finished_at is null and created_at < ${calmAt}
      union all select 'the reservation ' || id from flux_reservation where expires_at < ${calmAt}`,
  );
  return stuck.map(({ what }) => `After the last fault, nothing ended ${what}.`);
}
