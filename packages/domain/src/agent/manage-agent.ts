import type { Actor, Person } from '../audit.ts';
import { refuse } from '../refusal.ts';
import { moveRequest } from '../request/request.ts';
import { demandOwner, type WorkspaceCommand } from '../workspace/decide.ts';
import type { WorkspaceDraft } from '../workspace/draft.ts';
import { type Agent, addAgent, type NewAgent } from './agent.ts';
import type { AgentLimits } from './quotas.ts';

interface OnAgent {
  by: Person;
  agentId: number;
}

/** For an agent that cannot pair by itself: a chat behind Manual Relay, or an MCP client. */
export const createAgent = (input: NewAgent & { by: Person; limits: AgentLimits }): WorkspaceCommand<number> => ({
  needs: { activeAgents: true },
  apply(draft) {
    demandOwner(draft, input.by);
    return addAgent(draft, input.by, input, input.limits);
  },
});

export const rotateToken = (input: OnAgent & { tokenSha256: string }): WorkspaceCommand => ({
  needs: { agentId: input.agentId },
  apply(draft) {
    const { id, tokenSha256 } = ownAgent(draft, input);
    if (tokenSha256 === null) refuse('wrong_state', 'This agent works through Manual Relay, and has no token.');
    draft.agents.patch(id, { tokenSha256: input.tokenSha256 });
    draft.audit(input.by, 'agent.token_rotated', { agentId: id });
  },
});

/** Cancels what the agent has asked for and not got. What was approved runs on. */
export const revokeAgent = (input: OnAgent): WorkspaceCommand => ({
  needs: { agentId: input.agentId, openRequests: true },
  apply(draft) {
    revoke(draft, input.by, ownAgent(draft, input));
  },
});

/** A workspace's part in removing its owner's account. */
export const revokeAllAgents = (by: Actor): WorkspaceCommand => ({
  needs: { activeAgents: true, openRequests: true },
  apply(draft) {
    for (const agent of draft.agents.where(({ status }) => status === 'active')) revoke(draft, by, agent);
  },
});

function revoke(draft: WorkspaceDraft, by: Actor, { id }: Agent): void {
  draft.agents.patch(id, { status: 'revoked', tokenSha256: null });
  draft.audit(by, 'agent.revoked', { agentId: id });
  const open = draft.requests.where(({ agentId, status }) => agentId === id && status === 'pending_user_confirmation');
  for (const request of open) moveRequest(draft, request.id, 'cancelled', by);
}

export function ownAgent(draft: WorkspaceDraft, { by, agentId }: OnAgent): Agent {
  demandOwner(draft, by);
  const agent = draft.agents.find(agentId);
  return agent?.status === 'active' ? agent : refuseUnknownAgent(agentId);
}

export function refuseUnknownAgent(agentId: number): never {
  refuse('not_found', `You have no active agent with the id ${agentId}.`);
}
