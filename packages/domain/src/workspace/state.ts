import type { Agent } from '../agent/agent.ts';
import type { Pairing } from '../agent/pairing.ts';
import type { QuotaUse, QuotaWindow } from '../agent/quotas.ts';
import type { AuditEvent } from '../audit.ts';
import type { Build, BuildFile } from '../project/build.ts';
import type { Project, Revision } from '../project/project.ts';
import type { Request } from '../request/request.ts';
import { latest, withRows } from '../table.ts';

/** The part of one person's firmware workspace that some commands need. */
export interface WorkspaceState {
  ownerId: number;
  agents: ReadonlyMap<number, Agent>;
  windows: ReadonlyMap<string, QuotaWindow>;
  pairings: ReadonlyMap<number, Pairing>;
  requests: ReadonlyMap<number, Request>;
  projects: ReadonlyMap<number, Project>;
  builds: ReadonlyMap<number, Build>;
}

export interface WorkspaceChanges {
  agents: Agent[];
  /** Not stored: they sum up `uses`, for the next command. */
  windows: QuotaWindow[];
  pairings: Pairing[];
  requests: Request[];
  projects: Project[];
  builds: Build[];
  uses: QuotaUse[];
  revisions: Revision[];
  files: BuildFile[];
  events: AuditEvent[];
}

export function applyWorkspaceChanges(state: WorkspaceState, changes: WorkspaceChanges): WorkspaceState {
  return {
    ownerId: state.ownerId,
    agents: withRows(state.agents, changes.agents),
    windows: withRows(state.windows, changes.windows),
    pairings: withRows(state.pairings, changes.pairings),
    requests: withRows(state.requests, changes.requests),
    projects: withRows(state.projects, changes.projects),
    builds: withRows(state.builds, changes.builds),
  };
}

export function mergeWorkspaceChanges(all: readonly WorkspaceChanges[]): WorkspaceChanges {
  return {
    agents: latest(all.flatMap((changes) => changes.agents)),
    windows: latest(all.flatMap((changes) => changes.windows)),
    pairings: latest(all.flatMap((changes) => changes.pairings)),
    requests: latest(all.flatMap((changes) => changes.requests)),
    projects: latest(all.flatMap((changes) => changes.projects)),
    builds: latest(all.flatMap((changes) => changes.builds)),
    uses: all.flatMap((changes) => changes.uses),
    revisions: all.flatMap((changes) => changes.revisions),
    files: all.flatMap((changes) => changes.files),
    events: all.flatMap((changes) => changes.events),
  };
}
