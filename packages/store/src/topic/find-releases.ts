import { type Effect, type Release, spanBetween } from '@holdpoint/domain';
import type { Database } from '../commit.ts';

export interface AffectedRelease {
  releaseId: number;
  topicId: number;
  title: string;
  commitSha: string;
  effect: Effect;
}

/** What deploying `target` over the release `baseId` ships or reverts, in order. */
export async function listAffected(
  { sql }: Database,
  baseId: number | null,
  target: Release,
): Promise<AffectedRelease[]> {
  const [base] = await sql<Release[]>`select * from release where id = ${baseId}`;
  const { effect, after, upTo } = spanBetween(base ?? null, target);
  return sql<AffectedRelease[]>`
    select id as release_id, topic_id, (select title from topic where id = topic_id), commit_sha, ${effect}::text as effect
    from release
    where board_id = ${target.boardId} and repeats_id is null and position > ${after} and position <= ${upTo}
    order by position`;
}

/** The nearest earlier release that was once live. */
export async function findLiveBefore({ sql }: Database, { boardId, position }: Release): Promise<Release | undefined> {
  const [release] = await sql<Release[]>`
    select * from release where board_id = ${boardId} and was_live and position < ${position} order by position desc limit 1`;
  return release;
}
