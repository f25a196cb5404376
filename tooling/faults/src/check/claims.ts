import { acceptedOf, callsOf } from '../load/history.ts';
import type { Evidence } from './evidence.ts';
import { groupBy } from './group-by.ts';
import { claimsTold, stepsOfTasks } from './traces.ts';

const ENDINGS = ['task.finished', 'topic.released', 'topic.stopped', 'topic.superseded', 'topic.lapsed'];

/** No task had two live claims, by the record or by what workers were told, and no lease was cut short. */
export function* checkClaims(evidence: Evidence): Generator<string> {
  yield* byTheRecord(evidence);
  yield* byWhatWasTold(evidence);
}

function* byTheRecord({ rows }: Evidence): Generator<string> {
  for (const [taskId, steps] of stepsOfTasks(rows)) {
    let holder: unknown;
    let hasEnded = false;
    for (const { id, action, actor } of steps) {
      if (action === 'task.claimed') {
        if (holder) yield `Task ${taskId} went to ${actor.id} while ${holder} held it (event ${id}).`;
        if (hasEnded) yield `Task ${taskId} went to ${actor.id} after it had ended (event ${id}).`;
        holder = actor.id;
        continue;
      }
      if (action.startsWith('task.') && holder !== actor.id)
        yield `${actor.id} wrote to task ${taskId} without holding it (event ${id}).`;
      if (action !== 'task.posted') holder = undefined;
      hasEnded ||= ENDINGS.includes(action);
    }
  }
}

/** Leases are in whole seconds of the database's clock, so none of this depends on the harness's or a server's. */
function* byWhatWasTold({ history, rows }: Evidence): Generator<string> {
  const steps = stepsOfTasks(rows);
  const byToken = <Call extends { input: { claim_token: string } }>(calls: Call[]) =>
    groupBy(calls, ({ input }) => input.claim_token);
  const renewals = byToken(acceptedOf(history, 'mai/task/lease'));
  const releases = byToken(callsOf(history, 'mai/task/release').filter(({ outcome }) => outcome !== 'refused'));

  for (const [taskId, claims] of groupBy(claimsTold(history), ({ id }) => id)) {
    const recorded = steps.of(taskId);
    for (const [workerId, own] of groupBy(claims, ({ workerId }) => workerId)) {
      const count = recorded.filter(({ action, actor }) => action === 'task.claimed' && actor.id === workerId).length;
      if (own.length > count)
        yield `${workerId} was given task ${taskId} ${own.length} times, and ${count} are on record.`;
    }

    for (const claim of claims.filter(({ claim_token }) => !releases.has(claim_token))) {
      const renewed = renewals.of(claim.claim_token).map(({ answer }) => answer.lease_until);
      const until = Math.max(claim.lease_until, ...renewed);
      const promise = `${claim.workerId} was promised task ${taskId} until ${until}`;
      const rival = claims.find(
        (other) =>
          other !== claim &&
          other.leaseFrom < until &&
          (other.leaseFrom > claim.leaseFrom ||
            (other.leaseFrom === claim.leaseFrom && !releases.has(other.claim_token))),
      );
      if (rival) yield `${promise}, and ${rival.workerId} had it from ${rival.leaseFrom}.`;

      const expiry = recorded.find(
        ({ action, detail }) => action === 'topic.expired' && detail.attempt === claim.attempt,
      );
      if (expiry && expiry.at.getTime() < until * 1000)
        yield `${promise}, and it was expired earlier (event ${expiry.id}).`;
    }
  }
}
