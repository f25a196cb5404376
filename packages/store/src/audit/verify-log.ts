import type { Database } from '../commit.ts';
import { only, type Sql, type Transaction } from '../connection.ts';
import { findLastSeal, type Head, inMilliseconds, ORIGIN, type Seal } from './chain.ts';
import { checkSeals } from './check-seals.ts';
import { findDrawnId } from './settled-id.ts';

const MOST_BREAKS = 10;
const DAY_MS = 24 * 3600_000;

/** What the operator knows that the database cannot vouch for. */
export interface Trusted {
  heads?: readonly Head[];
  /** Their limit on keeping events. */
  keptDays?: number | undefined;
}

export interface Verdict {
  /** One sentence each, earliest first. None if the log is intact. */
  breaks: string[];
  head: Head;
  sealed: { events: number; since: Date | null };
  pruned: { events: number; upTo: Date | null };
  erasedAddresses: number;
  unsealed: { events: number; since: Date | null };
}

/** Reads the whole log, in steps with a snapshot each: one long snapshot would slow the task queue for as long as this takes. */
export async function verifyLog({ sql }: Database, { heads = [], keptDays }: Trusted = {}): Promise<Verdict> {
  const inSnapshot = <Result>(read: (sql: Transaction) => Promise<Result>) =>
    sql.begin('isolation level repeatable read read only', read) as Promise<Result>;
  const breaks = await findStrays(sql);
  const [sealed, pruned]: [Verdict['sealed'], Verdict['pruned']] = [
    { events: 0, since: null },
    { events: 0, upTo: null },
  ];
  let [last, erasedAddresses] = [ORIGIN, 0];
  let unexplained = await watchPruning(sql, heads, keptDays);

  while (breaks.length < MOST_BREAKS) {
    const { seals, problem, prunedThrough } = await inSnapshot(async (sql) => {
      const { prunedThrough } = await findLastSeal(sql);
      return { prunedThrough, ...(await checkSeals(sql, last, prunedThrough)) };
    });
    if (seals.length === 0) {
      const beyond = heads.filter(({ number }) => number > last.number);
      breaks.push(
        ...beyond.map(
          ({ number }) => `The chain was cut off: it ends at seal ${last.number}, before your head ${number}.`,
        ),
      );
      break;
    }
    for (const seal of seals) {
      if (heads.some(({ number, hash }) => number === seal.number && hash !== seal.hash))
        breaks.push(`Seal ${seal.number} is not the head that you kept: the chain was rewritten at or before it.`);
      const isPruned = seal.number <= prunedThrough;
      const complaint = isPruned && unexplained?.(seal);
      if (complaint) {
        breaks.push(complaint);
        unexplained = undefined;
      }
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

/**
 * Anyone who can write can append a seal that claims a pruning. So whatever was pruned after the oldest kept head must
 * be past the operator's own limit, by this machine's clock.
 */
async function watchPruning(sql: Sql, heads: readonly Head[], keptDays: number | undefined) {
  if (heads.length === 0) return undefined;
  const oldest = Math.min(...heads.map(({ number }) => number));
  const [vouched] = await sql<
    Pick<Seal, 'prunedThrough'>[]
  >`select pruned_through from audit_seal where number = ${oldest}`;
  return ({ number, eventCount, newestAt }: Seal): string | undefined => {
    if (number <= (vouched?.prunedThrough ?? 0) || eventCount === 0) return undefined;
    if (keptDays !== undefined && newestAt <= Date.now() - keptDays * DAY_MS) return undefined;
    const limit = keptDays === undefined ? 'is not set' : `is ${keptDays}`;
    return `The events of seal ${number} were pruned after your head ${oldest}, but HOLDPOINT_KEEP_AUDIT_DAYS ${limit}.`;
  };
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
