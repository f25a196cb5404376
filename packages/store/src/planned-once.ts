import type { Query, Sql } from './connection.ts';

/**
 * An array for a statement that runs at nearly every request. Where PostgreSQL can see that an array is short, a plan
 * made for it looks cheaper than the one that it could keep, so it plans afresh each time. A subquery hides the length.
 */
export function plannedOnce(sql: Sql, values: readonly (number | string)[], type: 'bigint' | 'text'): Query {
  const array = type === 'text' ? sql`text[]` : sql`bigint[]`;
  return sql`(select ${values}::${array})::${array}`;
}
