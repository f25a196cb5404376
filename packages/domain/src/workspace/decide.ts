import type { AgentLimits } from '../agent/quotas.ts';
import type { Person } from '../audit.ts';
import { attempt, type Decision } from '../decision.ts';
import type { Given } from '../given.ts';
import { refuse } from '../refusal.ts';
import { WorkspaceDraft } from './draft.ts';
import type { WorkspaceChanges, WorkspaceState } from './state.ts';

/** What a command reads. A build comes with its request and project, and a request with its agent and project. */
export interface WorkspaceNeeds {
  agentId?: number;
  activeAgents?: boolean;
  /** The quota windows of `agentId`, under these limits. */
  quotas?: AgentLimits;
  /** The open requests of `agentId`. */
  openRequests?: boolean;
  /** The request that `agentId` made under this key. */
  idempotencyKey?: string;
  pairingSha256?: string;
  requestId?: number;
  projectId?: number;
  buildId?: number;
  unfinishedBuilds?: boolean;
  /** The builds that have this fingerprint. */
  buildFingerprint?: string | null;
}

export interface WorkspaceCommand<Result = void> {
  needs: WorkspaceNeeds;
  apply(draft: WorkspaceDraft): Result;
}

/** The one entry to a workspace's rules. */
export function decideInWorkspace<Result>(
  state: WorkspaceState,
  command: WorkspaceCommand<Result>,
  given: Given,
): Decision<Result, WorkspaceChanges> {
  return attempt(new WorkspaceDraft(state, given), command.apply);
}

/** Only its owner changes a workspace, and only in a session. */
export function demandOwner(draft: WorkspaceDraft, by: Person): void {
  if (by.id !== draft.ownerId || by.via !== 'session') refuse('forbidden', 'Only its owner, signed in, can do this.');
}
