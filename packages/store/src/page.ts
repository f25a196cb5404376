import type { Query, Sql } from './connection.ts';

export interface Paging {
  limit: number;
  /** The `nextCursor` of the page before. */
  cursor?: number | null | undefined;
}

export interface Page<Item> {
  items: Item[];
  nextCursor: number | null;
}

/**
 * Ends a `where` clause with one page of a parent's rows, newest first, for an index on (column, id). Written with an
 * equals sign, the order would be that of the primary key too, and the planner could walk other parents' rows to get it.
 */
export function newestOf(sql: Sql, column: string, parentId: number, { limit, cursor }: Paging): Query {
  return sql`
    ${sql(column)} >= ${parentId} and (${sql(column)}, id) < (${parentId}::bigint, ${cursor ?? Number.MAX_SAFE_INTEGER}::bigint)
    order by ${sql(column)} desc, id desc limit ${limit + 1}`;
}

/** `rows` has one more than a page, if there is another page. */
export function toPage<Item extends { id: number }>(rows: readonly Item[], { limit }: Paging): Page<Item> {
  const items = rows.slice(0, limit);
  return { items, nextCursor: rows.length > limit ? (items.at(-1)?.id ?? null) : null };
}
