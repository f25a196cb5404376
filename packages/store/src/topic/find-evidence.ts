import type { Release } from '@holdpoint/domain';
import type { Database } from '../commit.ts';
import { only, type Sql } from '../connection.ts';
import { type ThreadPost, threadColumns } from './list-posts.ts';

const MOST_REPORTS = 30;

/**
 * What was reported under the claim that made a release, oldest first, ending with the post that made it. An earlier
 * attempt had another claim, so its reports are not among them. A rollback's evidence is its original's.
 */
export async function findEvidence({ sql }: Database, { boardId, position }: Release) {
  const { topicId } = only(
    await sql<{ topicId: number }[]>`
      select topic_id from release where board_id = ${boardId} and position = ${position} and repeats_id is null`,
  );
  const [reports, cost] = await Promise.all([
    sql<ThreadPost[]>`
      select ${threadColumns(sql)} from post
      where topic_id = ${topicId} and id <= ${position}
        and claim_token = (select claim_token from post where topic_id = ${topicId} and id = ${position})
        and (id = ${position} or kind in ('build_result', 'test_result', 'review_result'))
      order by id desc limit ${MOST_REPORTS + 1}`,
    sumCost(sql, topicId, position),
  ]);
  return { topicId, reports: reports.slice(0, MOST_REPORTS).reverse(), hasMore: reports.length > MOST_REPORTS, cost };
}

/** All that the topic had cost by then, failed attempts included. `usd` is null if no machine named a cost. */
async function sumCost(sql: Sql, topicId: number, upTo: number) {
  return only(
    await sql<{ usd: number | null; isPartial: boolean }[]>`
      select sum(usd)::float8 as usd, coalesce(bool_or(usd is null or has_unpriced), false) as is_partial
      from (
        select sum((usage ->> 'costUsd')::numeric) as usd, bool_or(usage <> '{}' and not usage ? 'costUsd') as has_unpriced
        from (
          select task_id, usage from post where topic_id = ${topicId} and id <= ${upTo} and author_type = 'mai'
          union all select task_id, usage from pruned_usage where topic_id = ${topicId} and post_id <= ${upTo}
        ) as reported
        group by task_id
      ) as tasks`,
  );
}
