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
