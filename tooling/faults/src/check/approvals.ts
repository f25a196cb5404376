import { type Call, callsOf } from '../load/history.ts';
import { AGENT_ASKS } from '../load/operations.ts';
import type { Evidence } from './evidence.ts';
import { groupBy } from './group-by.ts';
import { recall } from './recall.ts';
import type { Task } from './rows.ts';
import { claimsTold, lastStep, noteIn, stepsOfTasks } from './traces.ts';

type Press = Call<'topic.approvePlan' | 'topic.approveDeploy'>;

/** No develop or deploy lacks its exact approval, and nothing that an agent asked for was done without one. */
export function* checkApprovals(evidence: Evidence): Generator<string> {
  yield* checkTasks(evidence);
  yield* checkRequests(evidence);
}

function* checkTasks({ history, rows, commits }: Evidence): Generator<string> {
  const presses = groupBy(callsOf(history, 'topic.approvePlan', 'topic.approveDeploy'), ({ input }) => input.note);
  const posts = groupBy(rows.post, ({ id }) => id);
  const [steps, past] = [stepsOfTasks(rows), recall(rows)];
  const handed = groupBy(claimsTold(history), ({ id }) => id);
  const pushed = new Set(commits);
  /** By topic, the last approved task, and the event that ended it. */
  const before = new Map<number, { id: number; endedAt: number }>();

  for (const task of rows.task.filter(({ kind }) => kind !== 'reply')) {
    const { id, kind, topicId, boardId, approval } = task;
    const name = `The ${kind} task ${id}`;
    const [record] = approval ? posts.of(approval.postId) : [];
    const [press] = record ? presses.of(noteIn(record)) : [];
    const event = record && past.eventOfPost(record.id);
    if (!press || !event || press.outcome === 'refused' || press.by.kind !== 'session') {
      yield `${name} has no approval that a person gave in a session.`;
      continue;
    }
    if (!isWhatWasApproved(task, press)) yield `${name} is not what was approved: ${JSON.stringify(press.input)}.`;

    const mayApprove = (at: number) => ['approver', 'owner'].includes(past.role(boardId, Number(press.by.id), at));
    if (!mayApprove(event.id)) yield `${name} was approved by someone who might not approve then.`;
    if (past.lastPost(topicId, event.id) > (press.input.lastPostId ?? Number.POSITIVE_INFINITY))
      yield `${name} was approved past a post that its approver had not seen.`;

    const claims = steps.of(id).filter(({ action }) => action === 'task.claimed');
    const named = press.op === 'topic.approvePlan' ? press.input.planPostId : press.input.commitSha;
    for (const { id: at } of [event, ...claims]) {
      const current = kind === 'develop' ? past.plan(topicId, at) : past.commit(topicId, at);
      if (current !== named) yield `${name} was approved for ${named}, and at event ${at} its topic had ${current}.`;
    }
    if (kind === 'deploy') {
      if (!pushed.has(String(named))) yield `${name} is of ${named}, which was never pushed.`;
      if (!claims.every(({ id: at }) => mayApprove(at))) yield `${name} began after its approver had lost their role.`;
      for (const { payload } of handed.of(id))
        if (JSON.parse(payload).commit_sha !== named)
          yield `${name} was approved for ${named}, and handed out as ${payload}.`;
    }

    const earlier = before.get(topicId);
    if (earlier && earlier.endedAt > event.id) yield `${name} was approved while task ${earlier.id} was still live.`;
    const isLive = task.status === 'queued' || task.status === 'claimed';
    const ending = lastStep(steps.of(id));
    before.set(topicId, { id, endedAt: ending && !isLive ? ending.id : Number.POSITIVE_INFINITY });
  }
}

function isWhatWasApproved({ kind, topicId, approval }: Task, press: Press): boolean {
  if (press.input.topicId !== topicId || press.by.id !== approval?.personId) return false;
  if (press.op === 'topic.approvePlan') return kind === 'develop' && press.input.planPostId === approval?.planPostId;
  const isSameList = String(press.input.affects?.toSorted()) === String(approval?.affects?.toSorted());
  return kind === 'deploy' && press.input.commitSha === approval?.commitSha && isSameList;
}

function* checkRequests({ history, rows }: Evidence): Generator<string> {
  const presses = groupBy(callsOf(history, 'request.approve'), ({ input }) => `${input.requestId} ${input.note}`);
  const asks = groupBy(callsOf(history, ...AGENT_ASKS), ({ input }) => input.human_summary);
  const revisions = groupBy(rows.revision, ({ requestId }) => requestId);
  const builds = groupBy(rows.build, ({ requestId }) => requestId);
  if (revisions.has(null) || builds.has(null)) yield 'A revision or a build belongs to no request.';

  for (const { id, status, note, summary } of rows.request) {
    const effects = revisions.of(id).length + builds.of(id).length;
    const isApproved = presses.of(`${id} ${note}`).some(({ outcome }) => outcome !== 'refused');
    if (!isApproved && (effects > 0 || ['approved', 'executed', 'failed'].includes(status)))
      yield `Request ${id} was carried out, and its owner did not approve it.`;
    if (effects > 1) yield `Request ${id} was carried out ${effects} times.`;
    if (revisions.of(id).some(({ rawMml }) => rawMml !== asks.of(summary)[0]?.input.raw_mml))
      yield `Request ${id} wrote another text than the agent sent.`;
  }
}
