import { isSettled, LIMITS, refuse, refuseAgent, type Verdict } from '@holdpoint/domain';
import type { RequestDetail, RequestSummary } from '@holdpoint/store';
import { z } from 'zod';
import { id, optional, whole } from '../adapter/loose-fields.ts';
import { shownTo, verdictOn } from '../project/verdict.ts';
import { type AgentContext, readAction } from './action.ts';
import { ASKS } from './asks.ts';
import { paging, spellPage } from './paging.ts';
import { spellResult } from './spelling.ts';

/** Covers lost hints. */
const POLL_MS = 5000;

export const requestsGet = readAction({
  name: 'requests.get',
  scope: null,
  description:
    "One of your requests: its `status`, `result` and your owner's `note`. With `wait`, it answers as soon as the request has ended, for one read.",
  input: z.object({
    request_id: id,
    wait: optional(whole(LIMITS.waitSeconds)).meta({ description: 'Seconds. Default 0.' }),
  }),
  example: { request_id: 7, wait: 50 },
  async read(context, { request_id, wait = 0 }) {
    const { store, agent, closing, signal } = context;
    const deadline = performance.now() + wait * 1000;
    using watch = store.feed.watch([`workspace:${agent.ownerId}`]);
    let request = await ownRequest(context, request_id);
    await context.charge();
    while (!isSettled(request.status) && performance.now() < deadline && !closing.aborted && !signal?.aborted) {
      await context.visit.idle(() => watch.next(Math.min(POLL_MS, deadline - performance.now()), signal));
      request = await ownRequest(context, request_id);
      if ((await context.recheck()).kind !== 'agent') refuseAgent();
    }
    return spellRequestInFull(request, request.rawMml === null ? null : verdictOn(request.rawMml));
  },
});

export const requestsList = readAction({
  name: 'requests.list',
  scope: null,
  description: 'Your own requests, newest first, without their diagnostics.',
  input: paging,
  example: { limit: 10 },
  read: async ({ store, agent }, page) =>
    spellPage(await store.requests.list({ agentId: agent.id }, page), spellRequest),
});

async function ownRequest({ store, agent }: AgentContext, requestId: number): Promise<RequestDetail> {
  const request = await store.requests.find(agent.ownerId, requestId);
  return request?.agentId === agent.id
    ? request
    : refuse('not_found', `You made no request ${requestId}. requests.list shows yours.`);
}

/** With the verdict on its own text, if it has one, and the diagnostics of its result. */
export function spellRequestInFull(request: Omit<RequestDetail, 'ownerId'>, verdict: Verdict | null) {
  const { result, agentScopes } = request;
  const diagnostics = result?.diagnostics && shownTo(agentScopes, request, result.diagnostics);
  return {
    ...spellRequest({ ...request, result: result && { ...result, diagnostics } }),
    ...verdict,
  };
}

function spellRequest({ id, kind, status, projectId, revision, summary, result, note, createdAt }: RequestSummary) {
  return {
    request_id: id,
    action: ASKS[kind].name,
    status,
    project_id: projectId,
    revision,
    human_summary: summary,
    result: spellResult(result),
    note,
    created_at: createdAt,
  };
}
