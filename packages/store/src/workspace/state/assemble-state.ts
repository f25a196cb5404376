import {
  type Agent,
  byId,
  type Project,
  type Request,
  type WorkspaceNeeds,
  type WorkspaceState,
} from '@holdpoint/domain';
import type { Parcel } from '../../change/aggregate.ts';
import { selectByIds, wanted } from '../../change/loading.ts';
import type { Sql } from '../../connection.ts';
import { type Selected, select } from '../../selection.ts';
import type { WorkspaceRows } from './select-rows.ts';

/**
 * Rows were fetched by their own keys, and are kept only if they are this owner's, so another's look missing.
 * A build brings its request along, and each brings its agent and project.
 */
export async function assembleState(
  sql: Sql,
  rows: Selected<WorkspaceRows>,
  { id: ownerId }: Parcel<{ needs: WorkspaceNeeds }>,
): Promise<WorkspaceState> {
  const ours = <Row extends { ownerId: number }>(...all: Row[][]) =>
    all.flat().filter((row) => row.ownerId === ownerId);
  const builds = ours(rows.builds);
  const { ofBuilds } = await select(sql, {
    ofBuilds: selectByIds<Request>(sql, 'request', wanted(builds, 'requestId')),
  });
  const requests = ours(rows.requests, ofBuilds);
  const { agents, projects } = await select(sql, {
    agents: selectByIds<Agent>(sql, 'agent', wanted(requests, 'agentId')),
    projects: selectByIds<Project>(sql, 'project', wanted([...requests, ...builds], 'projectId')),
  });
  return {
    ownerId,
    agents: byId(ours(rows.agents, agents)),
    windows: byId(rows.windows),
    pairings: byId(rows.pairings),
    requests: byId(requests),
    projects: byId(ours(rows.projects, projects)),
    builds: byId(builds),
  };
}
