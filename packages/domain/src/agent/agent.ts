import type { Actor, Person } from '../audit.ts';
import { refuse } from '../refusal.ts';
import type { WorkspaceDraft } from '../workspace/draft.ts';
import type { AgentLimits } from './quotas.ts';
import { type Scope, tidyScopes } from './scopes.ts';

/** An outside AI that one person lets read, and ask. */
export interface Agent {
  id: number;
  ownerId: number;
  name: string;
  provider: string | null;
  scopes: Scope[];
  /** Null for an agent that works only through Manual Relay. */
  tokenSha256: string | null;
  status: 'active' | 'revoked';
  /** Counts of its pending requests, kept here so that checking them needs none loaded. */
  openRequests: number;
  openBuilds: number;
  createdAt: Date;
}

export function refuseAgent(): never {
  refuse(
    'unauthorized',
    'Send an active agent\'s token as "Authorization: Bearer vagent_…". If you have none, or it was revoked, /agent_context.php says how to pair.',
  );
}

/** Checks the agent as it stands in this very commit, so that nothing slips in beside its revocation. */
export function admitAgent(draft: WorkspaceDraft, agentId: number): Agent {
  const agent = draft.agents.find(agentId);
  return agent?.status === 'active' ? agent : refuseAgent();
}

export function asActor({ id, name }: Agent): Actor {
  return { kind: 'agent', id, name };
}

export type NewAgent = Pick<Agent, 'name' | 'provider' | 'tokenSha256'> & { scopes: readonly Scope[] };

export function addAgent(draft: WorkspaceDraft, by: Person, fields: NewAgent, limits: AgentLimits): number {
  if (draft.agents.where((agent) => agent.status === 'active').length >= limits.activeAgents) {
    refuse('wrong_state', `You already have ${limits.activeAgents} active agents. Revoke one first.`);
  }
  const { id, scopes } = draft.agents.put({
    id: draft.given.nextId('agent'),
    ownerId: draft.ownerId,
    name: fields.name,
    provider: fields.provider,
    scopes: tidyScopes(fields.scopes),
    tokenSha256: fields.tokenSha256,
    status: 'active',
    openRequests: 0,
    openBuilds: 0,
    createdAt: draft.now,
  });
  draft.audit(by, 'agent.added', { agentId: id, scopes, hasToken: fields.tokenSha256 !== null });
  return id;
}
