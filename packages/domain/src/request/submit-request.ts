import { type Agent, admitAgent, asActor } from '../agent/agent.ts';
import { ownAgent } from '../agent/manage-agent.ts';
import { type AgentLimits, type Standings, spend } from '../agent/quotas.ts';
import { demandScope } from '../agent/scopes.ts';
import type { Person } from '../audit.ts';
import { ownProject } from '../project/project.ts';
import { refuse } from '../refusal.ts';
import type { WorkspaceCommand } from '../workspace/decide.ts';
import { type Ask, countOpen, quotasToAsk, type Request, SCOPE_TO_ASK } from './request.ts';

export interface Submission extends Pick<Request, 'agentId' | 'summary' | 'via' | 'idempotencyKey' | 'digest'> {
  ask: Ask;
  /** The revision that the agent read, if it says. */
  basedOn: number | undefined;
  /** Who pasted it, for Manual Relay. */
  relayedBy?: Person | undefined;
  limits: AgentLimits;
}

/** Stores what an agent asks for, and does none of it. The order of the checks is part of the protocol. */
export const submitRequest = (input: Submission): WorkspaceCommand<{ request: Request; standings: Standings }> => ({
  needs: {
    agentId: input.agentId,
    quotas: input.limits,
    projectId: input.ask.projectId ?? undefined,
    idempotencyKey: input.idempotencyKey ?? undefined,
  },
  apply(draft) {
    const { ask, agentId, relayedBy, limits, summary, via, idempotencyKey, digest } = input;
    const agent = relayedBy ? ownAgent(draft, { by: relayedBy, agentId }) : admitAgent(draft, agentId);
    demandScope(agent, SCOPE_TO_ASK[ask.kind]);
    const revision = ask.projectId === null ? null : ownProject(draft, ask.projectId).revision;

    const [first] = draft.requests.where(
      (other) => other.agentId === agentId && other.idempotencyKey === (idempotencyKey ?? undefined),
    );
    if (first?.digest === digest) return { request: first, standings: spend(draft, agentId, [], limits) };
    if (first)
      refuse('idempotency_conflict', `This key belongs to request ${first.id}, which had another body. Use a new key.`);

    demandCurrent(input.basedOn, revision);
    demandRoom(agent, ask, limits);
    const standings = spend(draft, agentId, quotasToAsk(ask.kind), limits);
    const request = draft.requests.put({
      ...ask,
      id: draft.given.nextId('request'),
      ownerId: draft.ownerId,
      agentId,
      status: 'pending_user_confirmation',
      revision,
      summary,
      via,
      idempotencyKey,
      digest,
      note: null,
      result: null,
      createdAt: draft.now,
      updatedAt: draft.now,
    });
    countOpen(draft, request, 1);
    draft.audit(asActor(agent), 'request.made', { requestId: request.id, agentId, kind: ask.kind, via });
    return { request, standings };
  },
});

function demandRoom({ openRequests, openBuilds }: Agent, { kind }: Ask, limits: AgentLimits): void {
  if (kind === 'build' && openBuilds >= limits.openBuilds) {
    refuse(
      'build_request_open',
      "This agent's earlier build request is still waiting. Its owner must approve or reject that first.",
    );
  }
  if (openRequests >= limits.openRequests) {
    refuse(
      'too_many_open_requests',
      `This agent has ${openRequests} requests waiting. Its owner must approve or reject some first.`,
    );
  }
}

/** An update that was written against an older text would undo what the owner has changed since. */
export function demandCurrent(basedOn: number | undefined, revision: number | null): void {
  if (basedOn === undefined || basedOn === revision) return;
  refuse(
    'bad_input',
    `revision: The project is at revision ${revision}, not ${basedOn}. Read it again, and start from that.`,
  );
}
