import { STAGES, type Stage, type Topic } from '@holdpoint/domain';
import type { Database } from '../commit.ts';
import type { Query, Sql } from '../connection.ts';
import { type Paging, toPage } from '../page.ts';

export type TopicSummary = Pick<Topic, 'id' | 'title' | 'status' | 'lastPostId' | 'createdAt' | 'updatedAt'> & {
  stage: Stage;
  authorName: string;
  hasPlan: boolean;
  /** It has a post that the reader has not seen. */
  isUnread: boolean;
};

export interface TopicFilter {
  /** Whose unread marks to show. It leaves nothing out. */
  readerId: number;
  stages?: readonly Stage[] | undefined;
  /** A user name. */
  author?: string | undefined;
}

const stageOf = (sql: Sql): Query =>
  sql`case when topic.status = 'discussing' and topic.plan_post_id is not null then 'plan_ready' else topic.status end`;

const writtenBy = (sql: Sql, author: string | undefined): Query =>
  author ? sql`topic.author_id = (select id from person where lower(username) = lower(${author}))` : sql`true`;

/** A condition on `topic`. */
export function matching(sql: Sql, { stages = STAGES, author }: TopicFilter): Query {
  return sql`${stageOf(sql)} = any(${stages}::text[]) and ${writtenBy(sql, author)}`;
}

/** The columns of a `TopicSummary`, from `topic`. */
export function topicSummary(sql: Sql, readerId: number): Query {
  return sql`
    topic.id, topic.title, topic.status, ${stageOf(sql)} as stage, topic.plan_post_id is not null as has_plan, topic.last_post_id,
    topic.created_at, topic.updated_at, (select username from person where id = topic.author_id) as author_name,
    topic.last_post_id > coalesce((select post_id from read_position where person_id = ${readerId} and topic_id = topic.id), 0) as is_unread`;
}

/** For a `from` clause: the newest topics of each stage, read from the index, so that the cost does not follow the board's size. */
function newestOfEach(sql: Sql, boardId: number, filter: TopicFilter, { limit, cursor }: Paging): Query {
  const older = sql`and (created_at, id) < (select created_at, id from topic where id = ${cursor ?? null} and board_id = ${boardId})`;
  return sql`
    unnest(${[...new Set(filter.stages ?? STAGES)]}::text[]) as wanted (stage), lateral (
      select * from topic
      where board_id = ${boardId} and status = replace(wanted.stage, 'plan_ready', 'discussing')
        -- Compared as a stage, it would look so selective that the planner would rather sort the whole board.
        and (status <> 'discussing' or plan_post_id is not null) <> (wanted.stage = 'discussing')
        and ${writtenBy(sql, filter.author)} ${cursor == null ? sql`` : older}
      order by created_at desc, id desc limit ${limit}
    ) as topic`;
}

/** Newest first. */
export async function listTopics({ sql }: Database, boardId: number, filter: TopicFilter, paging: Paging) {
  const limit = paging.limit + 1;
  const topics = await sql<TopicSummary[]>`
    select ${topicSummary(sql, filter.readerId)} from ${newestOfEach(sql, boardId, filter, { ...paging, limit })}
    order by topic.created_at desc, topic.id desc limit ${limit}`;
  return toPage(topics, paging);
}

/** Newest first, up to `limit` of each stage. */
export async function listByStage({ sql }: Database, boardId: number, filter: TopicFilter, limit: number) {
  const topics = await sql<TopicSummary[]>`
    select ${topicSummary(sql, filter.readerId)} from ${newestOfEach(sql, boardId, filter, { limit })}
    order by topic.created_at desc, topic.id desc`;
  return [...topics];
}

export async function countTopics({ sql }: Database, boardId: number, author: string | undefined) {
  const counts = await sql<{ stage: Stage; count: number }[]>`
    select ${stageOf(sql)} as stage, count(*) from topic where board_id = ${boardId} and ${writtenBy(sql, author)} group by 1`;
  const pairs = STAGES.map((stage) => [stage, counts.find((row) => row.stage === stage)?.count ?? 0]);
  return Object.fromEntries(pairs) as Record<Stage, number>;
}
