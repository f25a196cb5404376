import type { Database } from '../commit.ts';
import type { Query, Sql } from '../connection.ts';
import type { Paging } from '../page.ts';

export interface Cost {
  /** What machines reported; null if none did. */
  costUsd: number | null;
  tasks: number;
  /** Tasks whose cost is unknown, wholly or in part. With any, `costUsd` is only the least that it can be. */
  unknownTasks: number;
}

const cost = (sql: Sql): Query => sql`
  sum(cost_usd)::float8 as cost_usd, count(*) as tasks, count(*) filter (where cost_usd is null or has_unpriced) as unknown_tasks`;

/** Newest first. A month in which no machine worked is left out. */
export async function listCostsByMonth({ sql }: Database, boardId: number) {
  const months = await sql<(Cost & { month: string })[]>`
    select month, ${cost(sql)} from task_cost where board_id = ${boardId} group by month order by month desc`;
  return [...months];
}

/** Dearest first, in one month or in all. A cursor is an offset. */
export async function listCostsByTopic({ sql }: Database, boardId: number, month: string | undefined, paging: Paging) {
  const [limit, offset] = [paging.limit, paging.cursor ?? 0];
  const topics = await sql<(Cost & { topicId: number; title: string })[]>`
    select *, (select title from topic where id = topic_id) from (
      select topic_id, ${cost(sql)} from task_cost where board_id = ${boardId} ${month ? sql`and month = ${month}` : sql``}
      group by topic_id order by 2 desc nulls last, topic_id desc limit ${limit + 1} offset ${offset}
    ) as page
    order by cost_usd desc nulls last, topic_id desc`;
  return { items: topics.slice(0, limit), nextCursor: topics.length > limit ? offset + limit : null };
}
