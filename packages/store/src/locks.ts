import type { Query, Transaction } from './connection.ts';
import { awaitStandbys } from './replication.ts';

// Advisory locks write nothing, so a command that changes nothing costs no flush to disk.
// Boards use the one-key form. All else uses the two-key form, with one of these first; the forms cannot collide.
const SPACES = { instance: 0x486f6c64, workspace: 0x486f6c65, source: 0x486f6c66, ledger: 0x486f6c67 };
const SUBJECTS = { migrations: 1, people: 2, seals: 9 };

export type Lockable = 'board' | 'workspace' | 'ledger';

export function lock(sql: Transaction, subject: keyof typeof SUBJECTS): Query {
  return sql`select pg_advisory_xact_lock(${SPACES.instance}, ${SUBJECTS[subject]})`;
}

export function lockBoard(sql: Transaction, boardId: number) {
  return lockEach(sql, 'board', [boardId]);
}

export function lockWorkspace(sql: Transaction, ownerId: number) {
  return lockEach(sql, 'workspace', [ownerId]);
}

/** For counting what comes from one network address. */
export function lockSource(sql: Transaction, source: string): Query {
  return becomeWriter(sql, sql`pg_advisory_xact_lock(${SPACES.source}, hashtext(${source}))`);
}

/** Waits for a single lock. Of several it takes those that are free, so that none holds up the rest, and names the others. */
export function lockEach(sql: Transaction, what: Lockable, ids: readonly number[]): Query<{ missed: number[] }> {
  const key = what === 'board' ? sql`id` : sql`${SPACES[what]}, id::int`;
  const isMissed =
    ids.length === 1 ? sql`pg_advisory_xact_lock(${key}) is null` : sql`not pg_try_advisory_xact_lock(${key})`;
  return becomeWriter(sql, sql`array(select id from unnest(${ids}::bigint[]) as id where ${isMissed}) as missed`);
}

/**
 * Makes this transaction the only writer under a key, on any server. Its settings last as long as it does: a frozen server
 * loses the lock, and the statements that follow keep to their indexes whatever the statistics say, and are planned once.
 */
function becomeWriter<Row>(sql: Transaction, locking: Query): Query<Row> {
  return sql`
    select
      set_config('idle_in_transaction_session_timeout', '15s', true),
      set_config('plan_cache_mode', 'force_generic_plan', true),
      set_config('enable_seqscan', 'off', true),
      set_config('enable_bitmapscan', 'off', true),
      set_config('jit', 'off', true),
      ${awaitStandbys(sql)},
      ${locking}`;
}
