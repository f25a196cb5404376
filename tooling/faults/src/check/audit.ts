import type { Evidence } from './evidence.ts';
import { groupBy } from './group-by.ts';
import type { AuditEvent, Rows } from './rows.ts';
import { eventsOf, isRelease, lastStep, stepsOfTasks } from './traces.ts';

/** The event that may be a task's last, by its status. A reply that never ran may have none. */
const LAST_STEPS: Record<string, (string | undefined)[]> = {
  waiting: [undefined],
  queued: [undefined, 'task.released', 'topic.expired'],
  claimed: ['task.claimed', 'task.posted'],
  done: ['task.finished'],
  expired: ['topic.expired'],
  released: ['topic.released'],
  cancelled: ['topic.stopped'],
  superseded: [undefined, 'topic.superseded'],
  lapsed: ['topic.lapsed'],
};

/** Every change has its audit event, once, and every event its change. */
export function* checkAudit({ rows }: Evidence): Generator<string> {
  for (const [what, changes, events] of pairings(rows)) {
    const [made, recorded] = [groupBy(changes, String), groupBy(events, String)];
    for (const key of new Set([...made.keys(), ...recorded.keys()])) {
      const [count, eventCount] = [made.of(key).length, recorded.of(key).length];
      if (count !== eventCount) yield `${what} ${key}: ${count} in its table, and ${eventCount} in the audit log.`;
    }
  }

  const steps = stepsOfTasks(rows);
  for (const { id, status } of rows.task) {
    const last = lastStep(steps.of(id))?.action;
    if (!LAST_STEPS[status]?.includes(last))
      yield `Task ${id} is ${status}, and its last event is ${last ?? 'missing'}.`;
  }
}

/** Each is a list of what the tables hold, and the same list as the audit log has it. */
function pairings(rows: Rows): [what: string, changes: unknown[], events: unknown[]][] {
  const { auditEvent, topic, post, release, member, worker, agent, request, build, fluxEntry } = rows;
  const details = (field: string, ...actions: string[]) =>
    eventsOf(rows, ...actions).map(({ detail }) => detail[field]);
  const ids = (table: { id: unknown; status?: string }[], status = /./) =>
    table.filter((row) => status.test(row.status ?? 'none')).map(({ id }) => id);
  const latest = (events: AuditEvent[], keyOf: (event: AuditEvent) => unknown) =>
    [...groupBy(events, keyOf).values()].flatMap((same) => same.slice(-1));
  const stillOpen = (field: string, opening: string, ...closing: string[]) =>
    latest(eventsOf(rows, opening, ...closing), ({ detail }) => detail[field])
      .filter(({ action }) => action === opening)
      .map(({ detail }) => detail[field]);

  const postsOfTopic = groupBy(
    post.toSorted((a, b) => a.id - b.id),
    ({ topicId }) => topicId,
  );
  const firstPosts = eventsOf(rows, 'topic.opened').map(({ topicId }) => postsOfTopic.of(topicId)[0]?.id);
  const releasing = auditEvent.filter(isRelease);
  const roles = latest(eventsOf(rows, 'board.role_set'), ({ boardId, detail }) => `${boardId} ${detail.personId}`);
  const closings = latest(eventsOf(rows, 'topic.closed', 'topic.reopened'), ({ topicId }) => topicId);
  const ofRequests = auditEvent.filter(({ action }) => /^request\.(?!made)/.test(action));

  // biome-ignore format: a table reads best with one row a line
  return [
    ['Topic', ids(topic), eventsOf(rows, 'topic.opened', 'topic.rollback_prepared').map(({ topicId }) => topicId)],
    ['Closed topic', ids(topic, /closed/), closings.filter(({ action }) => action === 'topic.closed').map(({ topicId }) => topicId)],
    ['Post', ids(post), [...firstPosts, ...auditEvent.flatMap(({ detail }) => detail.postId ?? [])]],
    ['Release', release.map((row) => [row.topicId, row.commitSha]), releasing.map((event) => [event.topicId, event.detail.commitSha])],
    ['Role', member.filter(({ role }) => role !== 'owner').map((row) => [row.boardId, row.personId, row.role]),
      roles.map(({ boardId, detail }) => [boardId, detail.personId, detail.role])],
    ['Worker', ids(worker), eventsOf(rows, 'worker.registered').map(({ actor }) => actor.id)],
    ['Approved worker', ids(worker, /approved/), stillOpen('workerId', 'worker.approved', 'worker.revoked')],
    ['Revoked worker', ids(worker, /revoked/), details('workerId', 'worker.revoked')],
    ['API key', ids(rows.apiKey), stillOpen('apiKeyId', 'api_key.created', 'api_key.revoked')],
    ['Agent', ids(agent), details('agentId', 'agent.added')],
    ['Revoked agent', ids(agent, /revoked/), details('agentId', 'agent.revoked')],
    ['Request', ids(request), details('requestId', 'request.made')],
    ['Approved request', ids(request, /approved|executed|failed/), details('requestId', 'request.approved')],
    ['Ended request', request.filter(({ status }) => !/pending|approved/.test(status)).map((row) => [row.id, `request.${row.status}`]),
      ofRequests.filter(({ action }) => action !== 'request.approved').map(({ action, detail }) => [detail.requestId, action])],
    ['Revision', rows.revision.map((row) => [row.projectId, row.revision]),
      eventsOf(rows, 'project.created', 'project.revised').map(({ detail }) => [detail.projectId, detail.revision])],
    ['Build', ids(build), details('buildId', 'build.queued')],
    ['Finished build', ids(build, /succeeded|failed/), details('buildId', 'build.succeeded', 'build.failed')],
    ['Flux entry', fluxEntry.map(({ ownerId, kind, credits }) => [ownerId, kind === 'grant' ? credits : -credits]),
      eventsOf(rows, 'flux.granted', 'flux.settled').map(({ ownerId, detail }) => [ownerId, detail.credits])],
    ['Reservation', ids(rows.fluxReservation),
      stillOpen('reservationId', 'flux.reserved', 'flux.settled', 'flux.released', 'flux.written_off', 'flux.expired')],
  ];
}
