import { SYSTEM } from '../audit.ts';
import type { Command } from '../decide.ts';
import { lapseApproval } from '../deploy/lapse-approval.ts';
import type { Draft } from '../draft.ts';
import { isUnfinished, settleBuild } from '../project/build.ts';
import { reportOfNothing } from '../project/run-build.ts';
import { abandonTask, OUTCOME_UNKNOWN, WORK_NOUNS } from '../task/abandon.ts';
import { offerAgain } from '../task/offer-again.ts';
import type { Task } from '../task/task.ts';
import { announce, plain } from '../topic/announce.ts';
import { move } from '../topic/transitions.ts';
import type { WorkspaceCommand } from '../workspace/decide.ts';
import { pauseBoard } from './hold-board.ts';

// A backup shows work as approved or under way that may have been done, stopped or refused since it was taken.
// These commands see to it that none of it goes on until a person has looked.

export const pauseRestoredBoard = (): Command => ({
  needs: {},
  apply: (draft) => pauseBoard(draft, 'restored'),
});

/** Lapses a queued deploy, and ends any claim. Other queued work only waits for its board. */
export const endRestoredTask = (taskId: number): Command => ({
  needs: { taskId },
  apply(draft) {
    const task = draft.tasks.get(taskId);
    if (task.kind === 'deploy' && task.status === 'queued') lapseApproval(draft, task, 'restored');
    if (task.status !== 'claimed' || task.claim === null) return;
    const { workerId, workerName } = task.claim;
    announce(draft, task.topicId, {
      by: SYSTEM,
      event: 'expired',
      text: `Holdpoint was restored from a backup, which ended the lease of ${plain(workerName)} on the ${WORK_NOUNS[task.kind]}. ${endClaim(draft, task)}`,
      detail: { taskId, workerId, attempt: task.attempt, reason: 'restored' },
    });
  },
});

/** Says what becomes of the task. The worker was not at fault, so no attempt is used. */
function endClaim(draft: Draft, task: Task): string {
  if (task.kind !== 'deploy') {
    offerAgain(draft, task, task.attempt);
    return 'It is offered again once the board is resumed.';
  }
  abandonTask(draft, task, 'expired');
  move(draft, task.topicId, 'deployFailed');
  return OUTCOME_UNKNOWN;
}

/** Fails its request too. Only a build outlasts the commit that approves it, so no other request can be unfinished. */
export const failRestoredBuild = (buildId: number): WorkspaceCommand => ({
  needs: { buildId },
  apply(draft) {
    const build = draft.builds.get(buildId);
    const message = 'Holdpoint was restored from a backup in which this build was unfinished. Ask for a new one.';
    if (isUnfinished(build)) settleBuild(draft, build, reportOfNothing({ code: 'interrupted', message }));
  },
});
