import { commit, type Database } from '../commit.ts';
import { appendSeal, findLastSeal, type Head, lockChain } from './chain.ts';
import { saltEvents } from './sealed-events.ts';
import { findSettledId } from './settled-id.ts';

const EVENTS_PER_SEAL = 2000;

export interface Sealing {
  head: Head;
  /** How many events this step sealed. */
  count: number;
  /** More may be waiting. */
  isFull: boolean;
  /** PostgreSQL's processes that are writing events and have not committed for seconds. Sealing waits for them. */
  heldUpBy: number[];
}

/** Seals the next run of events. Any server may, at any time. */
export async function sealEvents(database: Database, mostEvents = EVENTS_PER_SEAL): Promise<Sealing> {
  const idle = { head: await findLastSeal(database.sql), count: 0, isFull: false, heldUpBy: [] };
  const waiting = await database.sql`select from audit_event where id > ${idle.head.lastEventId} order by id limit 1`;
  if (waiting.length === 0) return idle;

  // One transaction, so that an id which was settled on one primary is not taken to another after a failover.
  return commit<Sealing>(database, async (sql) => {
    const settled = await findSettledId(sql);
    if ('heldUpBy' in settled) return { result: { ...idle, ...settled }, events: [] };
    const last = await lockChain(sql);
    const events = await saltEvents(sql, last.lastEventId, settled.id, mostEvents);
    const head = events.length > 0 ? await appendSeal(sql, last, { events }) : last;
    return { result: { head, count: events.length, isFull: events.length === mostEvents, heldUpBy: [] }, events: [] };
  });
}
