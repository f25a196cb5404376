import type { Query, Sql } from '../connection.ts';

/** Each value that some command of a batch has for this need. */
export function wanted<Needs, Key extends keyof Needs>(batch: readonly Needs[], key: Key): NonNullable<Needs[Key]>[] {
  return [...new Set(batch.flatMap((needs) => (needs[key] ? [needs[key]] : [])))];
}

/** The query, if there is anything to ask for. */
export function ifAny<Value, Row>(
  values: readonly Value[],
  query: (values: readonly Value[]) => Query<Row>,
): Query<Row>[] {
  return values.length === 0 ? [] : [query(values)];
}

export function selectByIds<Row>(sql: Sql, table: string, ids: readonly (number | string)[]): Query<Row>[] {
  return ifAny(ids, () => sql`select * from ${sql(table)} where id = any(${ids})`);
}

/** Sends queries at once, in order, without waiting for each other's answers, and pools their rows. */
export async function send<Row>(queries: readonly Query<Row>[]): Promise<Row[]> {
  return (await Promise.all(queries.map((query) => query.execute()))).flat();
}
