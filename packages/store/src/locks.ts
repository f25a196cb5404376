import type { Query, Transaction } from './connection.ts';

// Advisory locks write nothing, so a command that changes nothing costs no flush to disk.
// Boards use the one-key form and everything else the two-key form; the two cannot collide.
const HOLDPOINT = 0x486f6c64;
const SUBJECTS = { migrations: 1, people: 2 };

export function lock(sql: Transaction, subject: keyof typeof SUBJECTS): Query {
  return sql`select pg_advisory_xact_lock(${HOLDPOINT}, ${SUBJECTS[subject]})`;
}

/**
 * Makes this transaction the board's only writer, on any server. Its settings last as long as it does: a frozen server
 * loses the lock, and the statements that follow keep to their indexes whatever the statistics say, and are planned once.
 */
export function lockBoard(sql: Transaction, boardId: number): Query {
  return sql`
    select
      set_config('idle_in_transaction_session_timeout', '15s', true),
      set_config('plan_cache_mode', 'force_generic_plan', true),
      set_config('enable_seqscan', 'off', true),
      set_config('enable_bitmapscan', 'off', true),
      set_config('jit', 'off', true),
      pg_advisory_xact_lock(${boardId}::bigint)`;
}
