import postgres from 'postgres';
import type { Query, Sql } from './connection.ts';

/**
 * Writes rows in the order given, in one statement whose text does not depend on how many there are, so that it is
 * prepared once. All rows have the same fields, which are the table's columns in camel case. No rows, no statement.
 */
export function insertRows(sql: Sql, table: string, rows: readonly object[]): Query[] {
  return rows.length === 0 ? [] : [insert(sql, table, rows)];
}

/** Like `insertRows`, but a row whose `id` exists replaces the stored one. */
export function putRows(sql: Sql, table: string, rows: readonly { id: unknown }[]): Query[] {
  if (rows.length === 0) return [];
  const columns = columnsOf(rows).filter((column) => column !== 'id');
  const values = columns.map((column) => `excluded.${column}`);
  return [sql`${insert(sql, table, rows)} on conflict (id) do update set (${sql(columns)}) = row(${sql(values)})`];
}

function insert(sql: Sql, table: string, rows: readonly object[]): Query {
  const columns = columnsOf(rows);
  const pairs = columns.map((column) => [column, postgres.toCamel(column)] as const);
  const records = rows.map((row) =>
    Object.fromEntries(pairs.map(([column, field]) => [column, Reflect.get(row, field)])),
  );
  return sql`
    insert into ${sql(table)} (${sql(columns)})
    select ${sql(columns)} from jsonb_populate_recordset(null::${sql(table)}, ${sql.json(records)})`;
}

function columnsOf([first = {}]: readonly object[]): string[] {
  return Object.keys(first).sort().map(postgres.fromCamel);
}
