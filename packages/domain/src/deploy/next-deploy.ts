import type { Draft } from '../draft.ts';
import type { DeployTask } from '../task/task.ts';
import { affectedBy } from './affects.ts';
import { isOverdue, type LapseReason, lapseApproval } from './lapse-approval.ts';
import { queuedDeploys, slotHolder } from './slot.ts';

/** The deploy that may start now. Approvals ahead of it that no longer cover what would happen lapse on the way. */
export function nextDeploy(draft: Draft): DeployTask | undefined {
  if (slotHolder(draft)) return undefined;
  for (const task of queuedDeploys(draft)) {
    const reason = reasonToLapse(draft, task);
    if (!reason) return task;
    lapseApproval(draft, task, reason);
  }
  return undefined;
}

function reasonToLapse(draft: Draft, task: DeployTask): LapseReason | null {
  if (isOverdue(task, draft.now)) return 'unclaimed';
  const approved = new Set(task.approval.affects);
  const { releases } = affectedBy(draft, draft.board.liveReleaseId, task.approval.releaseId);
  return releases.every(({ id }) => approved.has(id)) ? null : 'affects_grew';
}
