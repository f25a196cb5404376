import type { Query, Sql } from './connection.ts';

/** Statements not sent yet, under the names of the rows that they give. */
export type Selection<Rows> = { [Name in keyof Rows]: readonly Query<Rows[Name]>[] };
export type Selected<Rows> = { [Name in keyof Rows]: Rows[Name][] };

/** Runs the statements in the order written, in one round trip, and pools the rows under each name. */
export async function select<Rows>(sql: Sql, selection: Selection<Rows>): Promise<Selected<Rows>> {
  const named: [string, readonly Query[]][] = Object.entries(selection);
  const queries = named.flatMap(([, group]) => group);
  const results = queries.length === 0 ? [] : await sql.batch(queries);
  return Object.fromEntries(
    named.map(([name, group]) => [name, results.splice(0, group.length).flat()]),
  ) as Selected<Rows>;
}
