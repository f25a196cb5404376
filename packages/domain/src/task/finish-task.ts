import { makeLive } from '../deploy/make-live.ts';
import { addRelease } from '../deploy/release.ts';
import type { Draft } from '../draft.ts';
import { announce, plain } from '../topic/announce.ts';
import { move } from '../topic/transitions.ts';
import { abandonTask, describeAbandoned } from './abandon.ts';
import { claimedCommit } from './post-rules.ts';
import { queueWaitingReply } from './replies.ts';
import type { Report } from './report.ts';
import { type ClaimedTask, liveTasks } from './task.ts';

/** What a task's last post does to its topic. The report has passed every rule by now. */
export function finishTask(draft: Draft, task: ClaimedTask, report: Report, postId: number): void {
  const { topicId } = task;
  const succeeded = report.resultStatus === 'success';
  draft.tasks.patch(task.id, { status: 'done', holdsSlot: false });
  if (task.kind === 'reply') queueWaitingReply(draft, topicId);

  if (report.kind === 'plan') {
    adoptPlan(draft, task, postId);
  } else if (task.kind === 'develop' && succeeded) {
    const commitSha = claimedCommit(draft.board, report);
    const release = addRelease(draft, { topicId, commitSha, position: postId, repeatsId: null });
    draft.patchBoard({ developedSha: commitSha });
    move(draft, topicId, 'developSucceeded', { releaseId: release.id });
    draft.notify('deploy.waiting', { topicId });
  } else if (task.kind === 'develop') {
    move(draft, topicId, 'developFailed');
    draft.notify('development.failed', { topicId });
  } else if (task.kind === 'deploy') {
    move(draft, topicId, succeeded ? 'deploySucceeded' : 'deployFailed');
    if (succeeded) makeLive(draft, task);
    else draft.notify('deploy.failed', { topicId });
  }
}

/** A new plan voids what was approved under the old one. */
function adoptPlan(draft: Draft, { topicId, claim }: ClaimedTask, planPostId: number): void {
  move(draft, topicId, 'planPosted', { planPostId, releaseId: null });
  draft.notify('plan.waiting', { topicId, postId: planPostId });
  const approved = liveTasks(draft, topicId).filter((task) => task.kind !== 'reply');
  if (approved.length === 0) return;
  for (const task of approved) abandonTask(draft, task, 'superseded');
  announce(draft, topicId, {
    by: { kind: 'worker', id: claim.workerId, name: claim.workerName },
    event: 'superseded',
    text: `A new plan from ${plain(claim.workerName)} superseded ${describeAbandoned(approved)}`,
    detail: { taskIds: approved.map((task) => task.id) },
  });
}
