import type { Notice } from 'postgres';
import type { Pool, Query, Sql } from './connection.ts';

// With synchronous replication a commit waits for a standby, but not in two cases. When the wait is cancelled, as it is
// at a query's time limit, PostgreSQL reports success, with a warning. And a transaction that wrote nothing never waits,
// though it may have read such a commit, as the retry of a claim or a post does.

const cancelledWaits = new WeakMap<Pool, number>();

export function noteUnreplicated(pool: Pool, notice: Notice): void {
  if (notice.routine === 'SyncRepWaitForLSN') cancelledWaits.set(pool, (cancelledWaits.get(pool) ?? 0) + 1);
}

/** Fails a transaction that may have reached no standby. The warning names no session, so all in flight are suspect. */
export async function replicated<Result>(pool: Pool, transact: () => Promise<Result>): Promise<Result> {
  const before = cancelledWaits.get(pool);
  const result = await transact();
  if (cancelledWaits.get(pool) === before) return result;
  throw Object.assign(new Error('No synchronous standby confirmed the commit in time.'), { code: 'UNREPLICATED' });
}

/** An expression that makes its transaction wait for the synchronous standbys, if there are any, by logging an empty record. */
export function awaitStandbys(sql: Sql): Query {
  return sql`
    case when current_setting('synchronous_standby_names') <> '' then pg_logical_emit_message(true, 'holdpoint', '') end`;
}
