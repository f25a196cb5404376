import { beginStep } from '../begin-step.ts';
import type { Database } from '../commit.ts';
import { only, type Pool, type Sql } from '../connection.ts';
import { findLastSeal, type Head, inMilliseconds, ORIGIN, type Seal } from './chain.ts';
import { checkSeals } from './check-seals.ts';
import { findDrawnId } from './settled-id.ts';
import { type Trusted, Witness } from './witness.ts';

const MOST_BREAKS = 10;

export interface Verdict {
  /** One sentence each, earliest first. None if the log is intact. */
  breaks: string[];
  head: Head;
  sealed: { events: number; since: Date | null };
  pruned: { events: number; upTo: Date | null };
  erasedAddresses: number;
  unsealed: { events: number; since: Date | null };
}

export async function verifyLog({ sql }: Database, trusted: Trusted = {}): Promise<Verdict> {
  const breaks = await findStrays(sql);
  const witness = await Witness.of(sql, trusted);
  const sealed: Verdict['sealed'] = { events: 0, since: null };
  const pruned: Verdict['pruned'] = { events: 0, upTo: null };
  let [last, erasedAddresses] = [ORIGIN, 0];

  while (breaks.length < MOST_BREAKS) {
    const { seals, problem, prunedThrough } = await checkStep(sql, last);
    if (seals.length === 0) {
      breaks.push(...witness.objectToEnd(last));
      break;
    }
    for (const seal of seals) {
      const isPruned = seal.number <= prunedThrough;
      breaks.push(...witness.objectTo(seal), ...(isPruned ? witness.objectToPruning(seal) : []));
      (isPruned ? pruned : sealed).events += seal.eventCount;
      if (isPruned && seal.eventCount > 0) pruned.upTo = new Date(seal.newestAt);
      sealed.since ??= new Date(seal.sealedAt);
      erasedAddresses += seal.erased.length;
      last = seal;
    }
    if (problem) breaks.push(problem);
  }
  return { breaks, head: last, sealed, pruned, erasedAddresses, unsealed: await countUnsealed(sql, last) };
}

/** Each step has a snapshot of its own: one for the whole log would slow the task queue for as long as it lasted. */
function checkStep(pool: Pool, after: Seal) {
  return pool.begin('isolation level repeatable read read only', async (sql) => {
    const [, { prunedThrough }] = await Promise.all([beginStep(sql), findLastSeal(sql)]);
    return { prunedThrough, ...(await checkSeals(sql, after, prunedThrough)) };
  });
}

/** Ids that the sequence has never given out lie outside every seal. */
async function findStrays(sql: Sql): Promise<string[]> {
  const ends = await sql<
    { id: string }[]
  >`select distinct unnest(array[min(id), max(id)])::text as id from audit_event`;
  const drawn = await findDrawnId(sql);
  const strays = ends.filter(({ id }) => id !== null && (Number(id) < 1 || Number(id) > drawn));
  return strays.map(({ id }) => `Event ${id} was inserted: no event was ever given that id.`);
}

async function countUnsealed(sql: Sql, last: Seal): Promise<Verdict['unsealed']> {
  const { events, since } = only(
    await sql<{ events: number; since: number | null }[]>`
      select count(*) as events, ${inMilliseconds(sql, sql`min(at)`)} as since from audit_event where id > ${last.lastEventId}`,
  );
  return { events, since: since === null ? null : new Date(since) };
}
