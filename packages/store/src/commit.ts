import type { AuditEvent } from '@holdpoint/domain';
import type { Pool, Query, Transaction } from './connection.ts';
import type { Feed } from './feed/feed.ts';
import type { Hint } from './feed/hint.ts';
import { replicated } from './replication.ts';
import { insertRows } from './rows.ts';
import { type Selected, type Selection, select } from './selection.ts';

/** What every query and write of the store is given. */
export interface Database {
  sql: Pool;
  feed: Feed;
}

interface Outcome<Result> {
  result: Result;
  /** What the work did, for the record. */
  events: readonly AuditEvent[];
  /** Statements not sent yet. They share a round trip with the events and the commit. */
  writes?: readonly Query[];
  hints?: readonly Hint[];
}

/**
 * The one way to write. The work and its audit events commit together or not at all, and nobody hears of them,
 * caller or watcher, before that commit is durable. The work must wait on nothing but the database.
 */
export function commit<Result>(
  database: Database,
  work: (sql: Transaction) => Promise<Outcome<Result>>,
): Promise<Result> {
  return readAndCommit(database, () => ({}), work);
}

/** `commit`, for work whose first reads are known. They travel with the `begin`, so two round trips can do it all. */
export async function readAndCommit<Rows, Result>(
  { sql: pool, feed }: Database,
  first: (sql: Transaction) => Selection<Rows>,
  work: (sql: Transaction, rows: Selected<Rows>) => Promise<Outcome<Result>>,
): Promise<Result> {
  const sql = await pool.reserve();
  try {
    // Read committed, so that the statements after a lock see what its last holder wrote.
    const rows = await select<Rows>(sql, { begin: [sql`begin isolation level read committed`], ...first(sql) });
    const { result, events, writes = [], hints = [] } = await work(sql, rows);
    const record = insertRows(sql, 'audit_event', events.map(toAuditRow));
    const ended = await replicated(pool, () => sql.batch([...writes, ...record, sql`commit`]));
    if (ended.at(-1)?.command !== 'COMMIT') throw new Error('A statement failed unnoticed, so nothing was committed.');
    feed.publish(hints);
    return result;
  } catch (error) {
    // If this fails too, the pool closes the connection, which also rolls back.
    await sql`rollback`.catch(() => {});
    throw error;
  } finally {
    sql.release();
  }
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
