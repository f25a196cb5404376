import type { Post } from '@holdpoint/domain';
import type { Database } from '../commit.ts';
import type { Query, Sql } from '../connection.ts';

/** A post as readers get it. Its receipt, which holds a claim token, stays in the store. */
export type ThreadPost = Omit<Post, 'boardId' | 'topicId' | 'personId' | 'receipt'>;

export function threadColumns(sql: Sql): Query {
  return sql`id, author_type, author_name, role, kind, result_status, event, content, commit_sha, usage, quiet, can_approve, created_at`;
}

interface Range {
  /** Both bounds are left out. */
  after?: number | undefined;
  before?: number | undefined;
  /** How many to keep, and from which end. */
  keep?: { end: 'oldest' | 'newest'; count: number };
}

/** Oldest first. */
export async function listPosts(
  { sql }: Database,
  topicId: number,
  { after, before, keep }: Range,
): Promise<ThreadPost[]> {
  const fromNewest = keep?.end === 'newest';
  const posts = await sql<ThreadPost[]>`
    select ${threadColumns(sql)} from post
    where topic_id = ${topicId} and id > ${after ?? 0} and id < ${before ?? Number.MAX_SAFE_INTEGER}
    order by id ${fromNewest ? sql`desc` : sql`asc`}
    limit ${keep?.count ?? null}`;
  return fromNewest ? posts.reverse() : posts;
}
