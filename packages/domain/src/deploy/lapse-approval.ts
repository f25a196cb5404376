import { SYSTEM } from '../audit.ts';
import type { Draft } from '../draft.ts';
import { LIMITS } from '../limits.ts';
import { abandonTask } from '../task/abandon.ts';
import type { DeployTask } from '../task/task.ts';
import { secondsAfter } from '../time.ts';
import { announce, plain, shortSha } from '../topic/announce.ts';
import { move } from '../topic/transitions.ts';

const REASONS = {
  unclaimed: `no machine claimed it within ${LIMITS.deployApprovalSeconds / 3600} hours`,
  role_lost: 'they may no longer approve on this board',
  own_work: 'it is their own work, and the board now needs a second person',
  affects_grew: 'it would now ship or revert releases that they were not shown',
  restored: 'Holdpoint was restored from a backup, and this deploy may have run since that was taken',
  promoted: 'the database moved to a standby that lagged behind, and this deploy may have run meanwhile',
};
export type LapseReason = keyof typeof REASONS;

export function isOverdue(task: DeployTask, now: Date): boolean {
  return task.status === 'queued' && secondsAfter(task.createdAt, LIMITS.deployApprovalSeconds) <= now;
}

export function lapseApproval(draft: Draft, task: DeployTask, reason: LapseReason): void {
  const { personName, commitSha } = task.approval;
  const mayHaveRun = reason === 'restored' || reason === 'promoted';
  const consequence = mayHaveRun ? 'Check what is live before approving again.' : 'Nothing was deployed.';
  abandonTask(draft, task, 'lapsed');
  move(draft, task.topicId, 'approvalLapsed');
  draft.notify('deploy.waiting', { topicId: task.topicId });
  announce(draft, task.topicId, {
    by: SYSTEM,
    event: 'lapsed',
    text: `The approval of \`${shortSha(commitSha)}\` by ${plain(personName)} lapsed: ${REASONS[reason]}. ${consequence}`,
    detail: { taskId: task.id, reason },
  });
}
