import { callsOf } from '../load/history.ts';
import { AGENT_LIMITS } from '../rig/rig.ts';
import type { Evidence } from './evidence.ts';
import { groupBy } from './group-by.ts';
import type { AuditEvent } from './rows.ts';

/** No agent passed a limit, and each use was counted once. An agent lives for seconds, so its life is one window. */
export function* checkQuotas({ history, rows }: Evidence): Generator<string> {
  const uses = groupBy(rows.quotaUse, ({ agentId, quota }) => `${agentId} ${quota}`);
  const reads = groupBy(callsOf(history, 'agent/projects.list'), ({ by }) => by.id);
  const requests = groupBy(rows.request, ({ agentId }) => agentId);

  for (const { id } of rows.agent) {
    const [made, tries] = [requests.of(id), reads.of(id).filter(({ outcome }) => outcome !== 'refused')];
    const builds = made.filter(({ kind }) => kind === 'build').length;
    const answered = tries.filter(({ outcome }) => outcome === 'accepted').length;
    for (const [quota, least, most] of [
      ['reads', answered, tries.length],
      ['requests', made.length, made.length],
      ['builds', builds, builds],
    ] as const) {
      const counted = uses.of(`${id} ${quota}`).length;
      const used = Math.max(least, counted);
      if (used > AGENT_LIMITS[quota]) yield `Agent ${id} had ${used} ${quota}, of ${AGENT_LIMITS[quota]}.`;
      if (counted < least || counted > most)
        yield `Agent ${id} had ${least} to ${most} ${quota}, and ${counted} were counted.`;
    }
  }

  const ofRequests = rows.auditEvent.filter(({ action }) =>
    /^request\.(made|approved|rejected|cancelled|expired)/.test(action),
  );
  const ofBuilds = ofRequests.filter(({ detail }) => detail.kind === 'build');
  const ofAgents = rows.auditEvent.filter(({ action }) => action === 'agent.added' || action === 'agent.revoked');
  yield* atOnce('openRequests', ofRequests, ({ detail }) => `Agent ${detail.agentId}`);
  yield* atOnce('openBuilds', ofBuilds, ({ detail }) => `Agent ${detail.agentId}`);
  yield* atOnce('agents', ofAgents, ({ ownerId }) => `Person ${ownerId}`);
}

/** For a limit on how many there are at a time, where each event opens one or closes one. */
function* atOnce(limit: keyof typeof AGENT_LIMITS, events: AuditEvent[], whose: (event: AuditEvent) => string) {
  for (const [holder, own] of groupBy(events, whose)) {
    let count = 0;
    for (const { id, action } of own) {
      count += /made|added/.test(action) ? 1 : -1;
      if (count > AGENT_LIMITS[limit])
        yield `${holder} had ${count} ${limit}, of ${AGENT_LIMITS[limit]} (event ${id}).`;
    }
  }
}
