import type { Query, Transaction } from './connection.ts';

// Advisory locks write nothing, so a command that changes nothing costs no flush to disk.
// Boards use the one-key form. All else uses the two-key form, with one of these first; the forms cannot collide.
const SPACES = { instance: 0x486f6c64, workspace: 0x486f6c65, source: 0x486f6c66, ledger: 0x486f6c67 };
const SUBJECTS = { migrations: 1, people: 2, seals: 9 };

export function lock(sql: Transaction, subject: keyof typeof SUBJECTS): Query {
  return sql`select pg_advisory_xact_lock(${SPACES.instance}, ${SUBJECTS[subject]})`;
}

export function lockBoard(sql: Transaction, boardId: number): Query {
  return becomeWriter(sql, sql`${boardId}::bigint`);
}

export function lockWorkspace(sql: Transaction, ownerId: number): Query {
  return becomeWriter(sql, sql`${SPACES.workspace}, ${ownerId}`);
}

export function lockLedger(sql: Transaction, ownerId: number): Query {
  return becomeWriter(sql, sql`${SPACES.ledger}, ${ownerId}`);
}

/** For counting what comes from one network address. */
export function lockSource(sql: Transaction, source: string): Query {
  return becomeWriter(sql, sql`${SPACES.source}, hashtext(${source})`);
}

/**
 * Makes this transaction the only writer under a key, on any server. Its settings last as long as it does: a frozen server
 * loses the lock, and the statements that follow keep to their indexes whatever the statistics say, and are planned once.
 */
function becomeWriter(sql: Transaction, key: Query): Query {
  return sql`
    select
      set_config('idle_in_transaction_session_timeout', '15s', true),
      set_config('plan_cache_mode', 'force_generic_plan', true),
      set_config('enable_seqscan', 'off', true),
      set_config('enable_bitmapscan', 'off', true),
      set_config('jit', 'off', true),
      pg_advisory_xact_lock(${key})`;
}
