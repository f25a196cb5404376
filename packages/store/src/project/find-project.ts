import type { Project, Revision } from '@holdpoint/domain';
import type { Database } from '../commit.ts';
import { newestOf, type Paging, toPage } from '../page.ts';

export type ProjectSummary = Pick<Project, 'id' | 'title' | 'status' | 'revision' | 'updatedAt'>;

/** A project with the text of its newest revision. */
export async function findProject({ sql }: Database, ownerId: number, projectId: number) {
  const [project] = await sql<(Project & { rawMml: string })[]>`
    select project.*, raw_mml
    from project join revision as newest on (newest.project_id, newest.revision) = (project.id, project.revision)
    where id = ${projectId}`;
  return project?.ownerId === ownerId ? project : undefined;
}

export async function listProjects({ sql }: Database, ownerId: number, paging: Paging) {
  const projects = await sql<ProjectSummary[]>`
    select id, title, status, revision, updated_at from project where ${newestOf(sql, 'owner_id', ownerId, paging)}`;
  return toPage(projects, paging);
}

export async function findRevision({ sql }: Database, ownerId: number, projectId: number, revision: number) {
  const [found] = await sql<
    Revision[]
  >`select * from revision where project_id = ${projectId} and revision = ${revision}::bigint`;
  return found?.ownerId === ownerId ? found : undefined;
}

/** Newest first, without their texts. A revision's `id` is its number. The caller has made sure that it may see them. */
export async function listRevisions({ sql }: Database, projectId: number, paging: Paging) {
  const revisions = await sql<({ id: number } & Pick<Revision, 'requestId' | 'createdAt'>)[]>`
    select revision as id, request_id, created_at from revision
    where project_id = ${projectId} and revision < ${paging.cursor ?? Number.MAX_SAFE_INTEGER}::bigint
    order by revision desc limit ${paging.limit + 1}`;
  return toPage(revisions, paging);
}
