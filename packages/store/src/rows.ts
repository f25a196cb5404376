import postgres from 'postgres';
import type { Query, Sql } from './connection.ts';

/**
 * Writes rows in the order given, in one statement whose text does not depend on how many there are, so that it is
 * prepared once. All rows have the same fields, which are the table's columns in camel case. No rows, no statement.
 */
export function insertRows(sql: Sql, table: string, rows: readonly object[]): Query[] {
  return write(sql, table, rows, false);
}

/** Like `insertRows`, but a row whose `id` exists replaces the stored one. */
export function putRows(sql: Sql, table: string, rows: readonly { id: unknown }[]): Query[] {
  return write(sql, table, rows, true);
}

const shapes = new Map<string, ReturnType<typeof shapeOf>>();

function write(sql: Sql, table: string, rows: readonly object[], replaces: boolean): Query[] {
  if (!rows[0]) return [];
  const fields = Object.keys(rows[0]);
  const key = `${table}:${fields}`;
  const shape = shapes.get(key) ?? shapeOf(table, fields);
  shapes.set(key, shape);
  const records = rows.map((row) => {
    // From a blank with every column, so that adding fields does not reshape each record.
    const record: Record<string, unknown> = { ...shape.blank };
    for (const { column, field } of shape.pairs) {
      const value = Reflect.get(row, field);
      // `JSON.stringify` would do the same, but more slowly.
      record[column] = value instanceof Date ? value.toISOString() : value;
    }
    return record;
  });
  return [sql`${sql.unsafe(shape.insert)}, ${sql.json(records)}) ${sql.unsafe(replaces ? shape.onConflict : '')}`];
}

/** Tables and fields are named by the code, never by a caller. */
function shapeOf(table: string, fields: readonly string[]) {
  const pairs = fields.toSorted().map((field) => ({ field, column: postgres.fromCamel(field) }));
  const columns = pairs.map(({ column }) => `"${column}"`);
  const changes = columns.filter((column) => column !== '"id"').map((column) => `${column} = excluded.${column}`);
  return {
    pairs,
    blank: Object.fromEntries(pairs.map(({ column }) => [column, null])),
    insert: `insert into "${table}" (${columns}) select ${columns} from jsonb_populate_recordset(null::"${table}"`,
    onConflict: `on conflict (id) do update set ${changes}`,
  };
}
