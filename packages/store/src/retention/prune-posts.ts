import { SYSTEM, type Topic } from '@holdpoint/domain';
import { beginStep } from '../begin-step.ts';
import { unread } from '../board/derived/catch-up.ts';
import { selectLiveTasks } from '../board/state/select-tasks.ts';
import { commit, type Database } from '../commit.ts';
import type { Query, Sql } from '../connection.ts';

const TOPICS_PER_PAGE = 200;
const POSTS_PER_STEP = 500;

type Closed = Pick<Topic, 'id' | 'boardId' | 'lastPostId'>;

/** Topics that are closed, have been quiet for that long, and may still have posts to prune. */
function selectPast(sql: Sql, days: number): Query<Closed> {
  return sql`
    select id, board_id, last_post_id from topic
    where status = 'closed' and updated_at < now() - make_interval(hours => ${24 * days})
      and not exists (select from pruned_thread where topic_id = topic.id and done_at_post_id = last_post_id)`;
}

export async function listTopicsToPrune({ sql }: Database, days: number, afterId: number): Promise<number[]> {
  const topics = await sql<Closed[]>`${selectPast(sql, days)} and id > ${afterId} order by id limit ${TOPICS_PER_PAGE}`;
  return topics.map(({ id }) => id);
}

/** Deletes a step of a closed topic's talk, and answers how many posts that was. */
export function prunePosts(database: Database, topicId: number, days: number): Promise<number> {
  return commit(database, async (sql) => {
    await beginStep(sql);
    // The row's lock keeps the topic from being reopened meanwhile, and holds up nothing else on its board.
    const [topic] = await sql<Closed[]>`${selectPast(sql, days)} and id = ${topicId} for no key update`;
    if (!topic || (await isInUse(sql, topic))) return { result: 0, events: [] };

    const postIds = (await selectTalk(sql, topic)).map(({ id }) => id);
    const count = postIds.length;
    const detail = { days, count, firstPostId: postIds[0] ?? null, lastPostId: postIds.at(-1) ?? null };
    const { boardId } = topic;
    return {
      result: count,
      writes: [
        // A task that reported nothing makes a cost partial, so one such post of each is noted too.
        sql`
          insert into pruned_usage
          select distinct on (task_id, case when usage is not null then id end) topic_id, id, task_id, usage from post
          where topic_id = ${topicId} and id = any(${postIds}) and author_type = 'mai'
          order by task_id, case when usage is not null then id end, id`,
        sql`delete from search_entry where post_id = any(${postIds})`,
        sql`delete from post where topic_id = ${topicId} and id = any(${postIds})`,
        sql`
          insert into pruned_thread as known values (${topicId}, ${count}, ${count < POSTS_PER_STEP ? topic.lastPostId : null})
          on conflict (topic_id) do update
          set post_count = known.post_count + excluded.post_count, done_at_post_id = excluded.done_at_post_id`,
      ],
      // Not `topic.…`: those are written under the board's lock, which the derived tables rely on.
      events: count > 0 ? [{ actor: SYSTEM, action: 'retention.posts_pruned', boardId, topicId, detail }] : [],
    };
  });
}

export async function countPrunedPosts({ sql }: Database, topicId: number): Promise<number> {
  const [thread] = await sql<{ postCount: number }[]>`select post_count from pruned_thread where topic_id = ${topicId}`;
  return thread?.postCount ?? 0;
}

/** Work is live, a deploy may still be running, or search and costs have yet to read some of its posts. */
async function isInUse(sql: Sql, { id, boardId }: Closed): Promise<boolean> {
  const mark = sql`coalesce((select event_id from derived_up_to where board_id = ${boardId}), 0)`;
  const uses = await sql`
    select from (${selectLiveTasks(sql, [id])}) as live
    union all select from task where board_id = ${boardId} and holds_slot and topic_id = ${id}
    union all select from (${unread(sql, sql`${boardId}::bigint`, mark)}) as event where topic_id = ${id}
    limit 1`;
  return uses.length > 0;
}

/**
 * All but what it takes to reopen the topic, to judge its releases and to see who decided what: the request, the plans,
 * the server's own posts, the results of deploys, and the evidence of each release.
 */
function selectTalk(sql: Sql, { id, lastPostId }: Closed): Query<{ id: number }> {
  return sql`
    with made as materialized (
      select post.id, claim_token from release join post on (post.topic_id, post.id) = (release.topic_id, position)
      where release.topic_id = ${id}
    )
    select id from post
    where topic_id = ${id} and id > (select min(id) from post where topic_id = ${id}) and id < ${lastPostId}
      and author_type <> 'system' and kind not in ('plan', 'deploy_result')
      and not exists (
        select from made
        where made.id = post.id or (made.claim_token = post.claim_token and kind in ('build_result', 'test_result', 'review_result'))
      )
    order by id limit ${POSTS_PER_STEP}`;
}
