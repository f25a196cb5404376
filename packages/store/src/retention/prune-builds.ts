import { SYSTEM } from '@holdpoint/domain';
import { commit, type Database } from '../commit.ts';
import type { Query, Sql } from '../connection.ts';
import { lockWorkspace } from '../locks.ts';

const BUILDS_PER_STEP = 50;

/** A build stays while another shares its files, and while it is the firmware of its project's present revision. */
function isPast(sql: Sql, days: number): Query {
  return sql`
    finished_at < now() - make_interval(hours => ${24 * days})
    and not exists (select from build as other where other.reused_from = build.id)
    and build.id is distinct from (
      select max(own.id) from build as own join project on (project.id, project.revision) = (own.project_id, own.revision)
      where own.project_id = build.project_id and own.status = 'succeeded'
    )`;
}

export async function listOwnersToPrune({ sql }: Database, days: number): Promise<number[]> {
  const owners = await sql<{ ownerId: number }[]>`select distinct owner_id from build where ${isPast(sql, days)}`;
  return owners.map(({ ownerId }) => ownerId);
}

/** Deletes a step of one person's old builds with their files, and answers how many. */
export function pruneBuilds(database: Database, ownerId: number, days: number): Promise<number> {
  return commit(database, async (sql) => {
    // A new build may be about to share the files of an old one.
    await lockWorkspace(sql, ownerId);
    const builds = await sql<{ id: number }[]>`
      select id from build where owner_id = ${ownerId} and ${isPast(sql, days)} order by owner_id, id limit ${BUILDS_PER_STEP}`;
    const buildIds = builds.map(({ id }) => id);
    if (buildIds.length === 0) return { result: 0, events: [] };
    return {
      result: buildIds.length,
      writes: [
        sql`delete from build_file where build_id = any(${buildIds})`,
        sql`delete from build where id = any(${buildIds})`,
      ],
      events: [{ actor: SYSTEM, action: 'retention.builds_pruned', ownerId, detail: { days, buildIds } }],
      hints: [{ channel: `workspace:${ownerId}`, topicIds: null }],
    };
  });
}
