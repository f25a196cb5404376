import { acceptedOf, type Call } from '../load/history.ts';
import { groupBy } from './group-by.ts';
import type { AuditEvent, Post, Rows } from './rows.ts';

export function eventsOf({ auditEvent }: Rows, ...actions: string[]): AuditEvent[] {
  return auditEvent.filter(({ action }) => actions.includes(action));
}

/** The note that the record of an approval quotes. */
export function noteIn({ content }: Post): string | undefined {
  return /\n> (.+)$/.exec(content)?.[1];
}

/** The events that name each task, in order. */
export function stepsOfTasks({ auditEvent }: Rows) {
  const steps = auditEvent
    .filter(({ action }) => !/^topic\.(shipped|reverted)$/.test(action))
    .flatMap((event) =>
      [event.detail.taskIds ?? event.detail.taskId ?? []].flat().map((taskId) => ({ ...event, taskId })),
    );
  return groupBy(steps, ({ taskId }): number => taskId);
}

/** Each claim that some worker was told of, once, however often it was repeated. */
export function claimsTold(history: readonly Call[]) {
  const handed = acceptedOf(history, 'mai/task/claim').flatMap(({ answer, by, input, endedAt }) =>
    answer.tasks.map((task) => ({
      ...task,
      workerId: by.id,
      toldAt: endedAt,
      leaseFrom: task.lease_until - Number(input.lease_seconds),
    })),
  );
  return [...groupBy(handed, (claim) => claim.claim_token).values()].flatMap((same) => same.slice(0, 1));
}

/** Whether the event made a release of its `commitSha`. */
export function isRelease({ action, detail }: AuditEvent): boolean {
  return action === 'topic.rollback_prepared' || (detail.kind === 'build_result' && detail.resultStatus === 'success');
}

/** The event that left a task in its status. What follows a deploy whose claim was lost changes that no more. */
export function lastStep(steps: readonly AuditEvent[]): AuditEvent | undefined {
  return steps.findLast(({ action }) => action !== 'topic.late_result' && action !== 'topic.slot_freed');
}
