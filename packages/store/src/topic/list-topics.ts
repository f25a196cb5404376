import type { Topic, TopicStatus } from '@holdpoint/domain';
import type { Database } from '../commit.ts';
import { type Paging, toPage } from '../page.ts';

export type TopicSummary = Pick<Topic, 'id' | 'title' | 'status' | 'createdAt' | 'updatedAt'> & {
  authorName: string;
  hasPlan: boolean;
};

/** Newest first. It reads a page of each status from the index, so its cost does not follow the board's size. */
export async function listTopics({ sql }: Database, boardId: number, statuses: readonly TopicStatus[], paging: Paging) {
  const [afterId, limit] = [paging.cursor ?? null, paging.limit + 1];
  const cursor = sql`and (created_at, id) < (select created_at, id from topic where id = ${afterId} and board_id = ${boardId})`;
  const topics = await sql<TopicSummary[]>`
    select page.id, title, page.status, plan_post_id is not null as has_plan, page.created_at, page.updated_at,
      (select username from person where id = author_id) as author_name
    from unnest(${[...new Set(statuses)]}::text[]) as wanted (status), lateral (
      select * from topic
      where board_id = ${boardId} and status = wanted.status ${afterId === null ? sql`` : cursor}
      order by created_at desc, id desc limit ${limit}
    ) as page
    order by page.created_at desc, page.id desc limit ${limit}`;
  return toPage(topics, paging);
}
