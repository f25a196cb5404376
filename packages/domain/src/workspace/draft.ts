import type { Agent } from '../agent/agent.ts';
import type { Pairing } from '../agent/pairing.ts';
import type { QuotaUse, QuotaWindow } from '../agent/quotas.ts';
import type { Actor, AuditEvent } from '../audit.ts';
import type { Given } from '../given.ts';
import type { Build, BuildFile } from '../project/build.ts';
import type { Project, Revision } from '../project/project.ts';
import type { Request } from '../request/request.ts';
import { Table } from '../table.ts';
import type { WorkspaceChanges, WorkspaceState } from './state.ts';

/** One command's scratch copy of a workspace. */
export class WorkspaceDraft {
  readonly given: Given;
  readonly ownerId: number;
  readonly agents: Table<Agent>;
  readonly windows: Table<QuotaWindow>;
  readonly pairings: Table<Pairing>;
  readonly requests: Table<Request>;
  readonly projects: Table<Project>;
  readonly builds: Table<Build>;
  readonly uses: QuotaUse[] = [];
  readonly revisions: Revision[] = [];
  readonly files: BuildFile[] = [];
  readonly #events: AuditEvent[] = [];

  constructor(state: WorkspaceState, given: Given) {
    this.given = given;
    this.ownerId = state.ownerId;
    this.agents = new Table(state.agents);
    this.windows = new Table(state.windows);
    this.pairings = new Table(state.pairings);
    this.requests = new Table(state.requests);
    this.projects = new Table(state.projects);
    this.builds = new Table(state.builds);
  }

  get now(): Date {
    return this.given.now;
  }

  /** Any of the owner's agents may read these, whatever else its scopes keep from it, so they hold ids and no content. */
  audit(actor: Actor, action: AuditEvent['action'], detail: AuditEvent['detail']): void {
    this.#events.push({ actor, action, ownerId: this.ownerId, detail });
  }

  get changes(): WorkspaceChanges {
    return {
      agents: this.agents.written,
      windows: this.windows.written,
      pairings: this.pairings.written,
      requests: this.requests.written,
      projects: this.projects.written,
      builds: this.builds.written,
      uses: this.uses,
      revisions: this.revisions,
      files: this.files,
      events: this.#events,
    };
  }
}
