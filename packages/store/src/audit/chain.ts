import { createHash } from 'node:crypto';
import { beginStep } from '../begin-step.ts';
import { only, type Query, type Sql, type Transaction } from '../connection.ts';
import { lock } from '../locks.ts';
import { checksumsOf } from './checksums.ts';
import { digestOf, type SealedEvent } from './sealed-events.ts';

// The chain has no key. One would stop nobody: whoever can rewrite seals can also delete them, and let a server seal
// the changed events again. What they cannot reach is a head that the operator keeps elsewhere.

/** A row of `audit_seal`. Times are Unix milliseconds, which no DateStyle or time zone affects. */
export interface Seal {
  number: number;
  lastEventId: number;
  eventCount: number;
  newestAt: number;
  digest: string;
  prunedThrough: number;
  erased: number[];
  sealedAt: number;
  hash: string;
}

/** Names one seal, and through its hash all before it. */
export type Head = Pick<Seal, 'number' | 'hash'>;

/** What the first seal follows. */
export const ORIGIN: Seal = {
  number: 0,
  lastEventId: 0,
  eventCount: 0,
  newestAt: 0,
  digest: '',
  prunedThrough: 0,
  erased: [],
  sealedAt: 0,
  hash: '',
};

export function hashOf(previous: Head, seal: Omit<Seal, 'hash'>): string {
  const { number, lastEventId, eventCount, newestAt, digest, prunedThrough, erased, sealedAt } = seal;
  const fields = [previous.hash, number, lastEventId, eventCount, newestAt, digest, prunedThrough, erased, sealedAt];
  return createHash('sha256').update(JSON.stringify(fields)).digest('hex');
}

export function inMilliseconds(sql: Sql, time: Query): Query {
  return sql`floor(extract(epoch from ${time}) * 1000)::float8`;
}

export function selectSeals(sql: Sql, which: Query): Query<Seal> {
  return sql`
    select number, last_event_id, event_count, ${inMilliseconds(sql, sql`newest_at`)} as newest_at, digest,
      pruned_through, erased, ${inMilliseconds(sql, sql`sealed_at`)} as sealed_at, hash
    from audit_seal ${which}`;
}

export async function findLastSeal(sql: Sql): Promise<Seal> {
  const [seal] = await selectSeals(sql, sql`order by number desc limit 1`);
  return seal ?? ORIGIN;
}

/** Makes this transaction the only one that may add a seal, and gives the last. */
export async function lockChain(sql: Transaction): Promise<Seal> {
  await beginStep(sql);
  await lock(sql, 'seals');
  return findLastSeal(sql);
}

/** New events, or the record that old ones were pruned or lost their address. */
type Content = { events?: readonly SealedEvent[] } & Partial<Pick<Seal, 'prunedThrough' | 'erased'>>;

export async function appendSeal(sql: Transaction, last: Seal, content: Content): Promise<Seal> {
  const { events = [], prunedThrough = last.prunedThrough, erased = [] } = content;
  const { now } = only(await sql<{ now: number }[]>`select ${inMilliseconds(sql, sql`clock_timestamp()`)} as now`);
  const newest = events.reduce((latest, { at }) => Math.max(latest, Math.ceil(at * 1000)), 0);
  const fields = {
    number: last.number + 1,
    lastEventId: events.at(-1)?.id ?? last.lastEventId,
    eventCount: events.length,
    newestAt: Math.min(newest, now),
    digest: digestOf(events),
    prunedThrough,
    erased,
    sealedAt: now,
  };
  const seal = { ...fields, hash: hashOf(last, fields) };
  const row = { ...seal, newestAt: new Date(seal.newestAt), sealedAt: new Date(now), checksums: checksumsOf(events) };
  await sql`insert into audit_seal ${sql(row)}`;
  return seal;
}
