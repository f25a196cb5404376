import type { Request, Scope } from '@holdpoint/domain';
import type { Database } from '../commit.ts';
import type { Sql } from '../connection.ts';
import { newestOf, type Paging, toPage } from '../page.ts';

interface Names {
  agentName: string;
  /** The draft's title, or its project's. */
  title: string;
}

export type RequestSummary = Pick<
  Request,
  'id' | 'agentId' | 'kind' | 'status' | 'projectId' | 'revision' | 'summary' | 'via' | 'note' | 'result' | 'createdAt'
> &
  Names;

export type RequestDetail = RequestSummary &
  Pick<Request, 'ownerId' | 'rawMml'> & {
    /** The text of the revision that it was made for, and the revision that the project is at now. */
    baseMml: string | null;
    projectRevision: number | null;
    buildId: number | null;
    agentScopes: Scope[];
  };

export const requestNames = (sql: Sql) => sql`
  (select name from agent where agent.id = agent_id) as agent_name,
  coalesce(title, (select title from project where project.id = project_id)) as title`;

const summaryColumns = (sql: Sql) => sql`
  id, agent_id, kind, status, project_id, revision, summary, via, note, created_at, ${requestNames(sql)}`;

export async function findRequest(
  { sql }: Database,
  ownerId: number,
  requestId: number,
): Promise<RequestDetail | undefined> {
  const [request] = await sql<RequestDetail[]>`
    select ${summaryColumns(sql)}, result, owner_id, raw_mml,
      (select raw_mml from revision as base where (base.project_id, base.revision) = (request.project_id, request.revision)) as base_mml,
      (select project.revision from project where project.id = project_id) as project_revision,
      (select build.id from build where request_id = request.id) as build_id,
      (select scopes from agent where agent.id = agent_id) as agent_scopes
    from request where id = ${requestId}`;
  return request?.ownerId === ownerId ? request : undefined;
}

/** The caller has made sure that an `agentId` is one that it may see. */
export async function listRequests({ sql }: Database, of: { ownerId: number } | { agentId: number }, paging: Paging) {
  const requests = await sql<RequestSummary[]>`
    select ${summaryColumns(sql)}, result - 'diagnostics' as result
    from request
    where ${'ownerId' in of ? newestOf(sql, 'owner_id', of.ownerId, paging) : newestOf(sql, 'agent_id', of.agentId, paging)}`;
  return toPage(requests, paging);
}
