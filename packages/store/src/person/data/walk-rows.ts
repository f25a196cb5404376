import { only, type Query, type Sql } from '../../connection.ts';
import type { Exported } from './person-tables.ts';

const PAGE_SIZE = 200;

/** Reads rows a page at a time, each with a short query. No connection or snapshot is held while the reader is slow. */
export async function* walkRows<Row extends object>(
  sql: Sql,
  table: string,
  condition: Query,
  { columns, key, pageSize = PAGE_SIZE, stride, from = 0 }: Omit<Exported, 'as'> & { from?: number },
): AsyncGenerator<Row[]> {
  const order = key.map((column) => sql`${sql(table)}.${sql(column)}`).reduce(commaBetween(sql));
  const first = sql(key[0]);
  for await (const range of stride ? rangesOf(sql, table, key[0], from, stride) : [undefined]) {
    const stretch = range ? sql`${first} >= ${range.start} and ${first} < ${range.end}` : sql`true`;
    let after = sql`true`;
    for (let isFull = true; isFull; ) {
      const page = await sql<(Row & { cursor: (string | number)[] })[]>`
        select ${columns}, json_build_array(${order}) as cursor from ${sql(table)}
        where (${condition}) and ${stretch} and ${after} order by ${order} limit ${pageSize}`;
      const last = page.at(-1);
      if (!last) break;
      after = sql`(${order}) > (${last.cursor.map((value) => sql`${value}`).reduce(commaBetween(sql))})`;
      isFull = page.length === pageSize;
      yield page.map(({ cursor: _, ...row }) => row as Row);
    }
  }
}

const commaBetween = (sql: Sql) => (list: Query, item: Query) => sql`${list}, ${item}`;

/** Ranges of a column that cover a table between them. Each starts at a row, so gaps in the ids cost nothing. */
async function* rangesOf(sql: Sql, table: string, column: string, from: number, stride: number) {
  for (let end = from; ; ) {
    const { start } = only(
      await sql<
        { start: number | null }[]
      >`select min(${sql(column)}) as start from ${sql(table)} where ${sql(column)} >= ${end}`,
    );
    if (start === null) return;
    end = start + stride;
    yield { start, end };
  }
}
