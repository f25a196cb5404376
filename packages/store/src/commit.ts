import type { AuditEvent } from '@holdpoint/domain';
import type { Pool, Query, Transaction } from './connection.ts';
import type { Feed } from './feed/feed.ts';
import type { Hint } from './feed/hint.ts';
import { insertRows } from './rows.ts';

/** What every query and write of the store is given. */
export interface Database {
  sql: Pool;
  feed: Feed;
}

interface Outcome<Result> {
  result: Result;
  /** What the work did, for the record. */
  events: readonly AuditEvent[];
  /** Statements not sent yet. They share a round trip with the events. */
  writes?: readonly Query[];
  hints?: readonly Hint[];
}

/**
 * The one way to write. The work and its audit events commit together or not at all, and nobody hears of them,
 * caller or watcher, before that commit is durable. The work must wait on nothing but the database.
 */
export async function commit<Result>(
  { sql: pool, feed }: Database,
  work: (sql: Transaction) => Promise<Outcome<Result>>,
): Promise<Result> {
  // Read committed, so that the statements after a lock see what its last holder wrote.
  const { result, hints = [] } = await pool.begin('isolation level read committed', async (sql) => {
    const outcome = await work(sql);
    const writes = [...(outcome.writes ?? []), ...insertRows(sql, 'audit_event', outcome.events.map(toAuditRow))];
    if (writes.length > 0) await sql.batch(writes);
    return outcome;
  });
  feed.publish(hints);
  return result;
}

function toAuditRow({ actor, action, boardId, topicId, ownerId, detail }: AuditEvent) {
  return {
    actor,
    action,
    boardId: boardId ?? null,
    topicId: topicId ?? null,
    ownerId: ownerId ?? null,
    detail: detail ?? {},
  };
}
