import type { Build } from '@holdpoint/domain';
import type { Database } from '../commit.ts';
import type { Sql } from '../connection.ts';
import { newestOf, type Paging, toPage } from '../page.ts';

export type BuildSummary = Omit<Build, 'ownerId' | 'attempts' | 'leaseToken' | 'leaseUntil' | 'fingerprint'> & {
  projectTitle: string;
};

const columns = (sql: Sql) => sql`
  id, project_id, revision, request_id, status, report, reused_from, created_at, finished_at,
  (select title from project where project.id = project_id) as project_title`;

export async function findBuild(
  { sql }: Database,
  ownerId: number,
  buildId: number,
): Promise<BuildSummary | undefined> {
  const [build] = await sql<
    BuildSummary[]
  >`select ${columns(sql)} from build where id = ${buildId} and owner_id = ${ownerId}`;
  return build;
}

/** The caller has made sure that a `projectId` is one that it may see. */
export async function listBuilds({ sql }: Database, of: { ownerId: number } | { projectId: number }, paging: Paging) {
  const builds = await sql<BuildSummary[]>`
    select ${columns(sql)} from build
    where ${'ownerId' in of ? newestOf(sql, 'owner_id', of.ownerId, paging) : newestOf(sql, 'project_id', of.projectId, paging)}`;
  return toPage(builds, paging);
}

export async function findBuildFile(
  { sql }: Database,
  ownerId: number,
  buildId: number,
  name: string,
): Promise<Buffer | undefined> {
  const [file] = await sql<{ bytes: Buffer }[]>`
    select bytes from build join build_file on build_id = coalesce(reused_from, build.id)
    where build.id = ${buildId} and name = ${name} and build.owner_id = ${ownerId}`;
  return file?.bytes;
}

/** A build that no server is working on, of the owner who has gone longest without one. The rules decide whether it can really be taken. */
export async function findNextBuild({ sql }: Database) {
  const [build] = await sql<Pick<Build, 'id' | 'ownerId' | 'projectId' | 'revision'>[]>`
    select id, owner_id, project_id, revision from build
    where status in ('queued', 'running') and (lease_until is null or lease_until <= now())
    order by (
      select max(finished_at) from (
        select finished_at from build as own where own.owner_id = build.owner_id order by own.owner_id desc, own.id desc limit 10
      ) as latest
    ) nulls first, created_at
    limit 1`;
  return build;
}
