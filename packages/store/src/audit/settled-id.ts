import { setTimeout as sleep } from 'node:timers/promises';
import { only, type Sql, type Transaction } from '../connection.ts';

const PATIENCE_MS = 2000;

/** The highest id that any event has been given, committed or not. */
export async function findDrawnId(sql: Sql): Promise<number> {
  const rows = await sql<{ id: number }[]>`select last_value - (not is_called)::int as id from audit_event_id_seq`;
  return only(rows).id;
}

/**
 * An id up to which every event has been committed, or never will be. An insert locks the table before it draws an id,
 * and unlocks it after its commit shows, so it is enough to outwait those who hold that lock now. Other transactions do
 * not matter, however old. If some writers outlast a short wait, the answer is their process ids instead.
 */
export async function findSettledId(sql: Transaction): Promise<{ id: number } | { heldUpBy: number[] }> {
  const id = await findDrawnId(sql);
  const deadline = performance.now() + PATIENCE_MS;
  let writers = await listWriters(sql);
  for (let pauseMs = 4; writers.length > 0; pauseMs = Math.min(2 * pauseMs, 250)) {
    if (performance.now() > deadline) return { heldUpBy: writers.map(({ pid }) => pid) };
    await sleep(pauseMs);
    const open = new Set((await listWriters(sql)).map(({ transaction }) => transaction));
    writers = writers.filter(({ transaction }) => open.has(transaction));
  }
  return { id };
}

async function listWriters(sql: Sql): Promise<{ transaction: string; pid: number }[]> {
  return sql<{ transaction: string; pid: number }[]>`
    select virtualtransaction as transaction, pid from pg_locks
    where relation = 'audit_event'::regclass and mode = 'RowExclusiveLock' and granted
      and database = (select oid from pg_database where datname = current_database())`;
}
