import type { Query, Transaction } from './connection.ts';

/**
 * Settings for one step of work in the background. A frozen server loses its locks, and a step reads its own rows in the
 * order of an index, where stale statistics could have it sort all that is left.
 */
export function beginStep(sql: Transaction): Query {
  return sql`
    select set_config('idle_in_transaction_session_timeout', '15s', true), set_config('jit', 'off', true),
      set_config('enable_seqscan', 'off', true), set_config('enable_bitmapscan', 'off', true)`;
}
