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
  const { effect, after, upTo } = spanBetween(await findRelease({ sql }, baseId), target);
  return sql<AffectedRelease[]>`
    select id as release_id, topic_id, (select title from topic where id = topic_id), commit_sha, ${effect}::text as effect
    from release
    where board_id = ${target.boardId} and repeats_id is null and position > ${after} and position <= ${upTo}
    order by position`;
}

export async function findRelease({ sql }: Pick<Database, 'sql'>, id: number | null): Promise<Release | null> {
  const [release] = id === null ? [] : await sql<Release[]>`select * from release where id = ${id}`;
  return release ?? null;
}
