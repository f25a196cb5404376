import { acceptedOf, type Call } from '../load/history.ts';
import type { Evidence } from './evidence.ts';
import { groupBy } from './group-by.ts';
import { eventsOf } from './traces.ts';

/** Once a revocation or a new token is acknowledged, no server accepts the old credentials. */
export function* checkRevocations({ history, rows }: Evidence): Generator<string> {
  const endings = endingsOfCredentials(history);
  for (const { op, by, server, outcome, sentAt } of history) {
    const endedAt = endings.get('token' in by ? by.token : by.id) ?? Number.POSITIVE_INFINITY;
    if (outcome === 'accepted' && sentAt > endedAt)
      yield `${server} accepted ${op} from ${by.kind} ${by.id}, ${Math.round(sentAt - endedAt)} ms after its credentials had ended.`;
  }

  const revocations = groupBy(eventsOf(rows, 'worker.revoked', 'agent.revoked'), ({ detail }) =>
    detail.workerId ? `worker ${detail.workerId}` : `agent ${detail.agentId}`,
  );
  for (const { id, action, actor } of rows.auditEvent) {
    if (revocations.of(`${actor.kind} ${actor.id}`).some((revocation) => revocation.id < id))
      yield `Event ${id} is ${action} by ${actor.kind} ${actor.id}, which had been revoked.`;
  }
}

/** By worker id or token, the moment at which its owner was told that it no longer works. */
function endingsOfCredentials(history: readonly Call[]): Map<unknown, number> {
  const endings = new Map<unknown, number>();
  const end = (credential: unknown, { endedAt }: Call) =>
    endings.set(credential, Math.min(endedAt, endings.get(credential) ?? endedAt));

  for (const call of acceptedOf(history, 'worker.revoke')) end(call.input.workerId, call);

  const keys = groupBy(acceptedOf(history, 'apiKey.create'), ({ answer }) => answer.id);
  for (const call of acceptedOf(history, 'apiKey.revoke'))
    for (const { answer } of keys.of(call.input.apiKeyId)) end(answer.key, call);

  const tokens = groupBy(acceptedOf(history, 'agent.confirmPairing', 'agent.rotateToken'), (call) =>
    call.op === 'agent.rotateToken' ? call.input.agentId : call.answer.agentId,
  );
  for (const call of acceptedOf(history, 'agent.revoke', 'agent.rotateToken'))
    for (const issue of tokens.of(call.input.agentId)) if (issue.endedAt < call.sentAt) end(issue.answer.token, call);
  return endings;
}
