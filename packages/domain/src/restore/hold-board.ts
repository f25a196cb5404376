import type { Command } from '../decide.ts';
import { lapseApproval } from '../deploy/lapse-approval.ts';
import type { Draft } from '../draft.ts';

/**
 * For a database that has lost its last commits, among which may be a claim or a stop. A running deploy needs nothing:
 * it is never offered again, so it either reports or ends with its outcome unknown.
 */
export const holdBoard = (): Command => ({
  needs: { deploys: 'reads' },
  apply(draft) {
    const queued = draft.tasks.where(({ status }) => status === 'queued');
    for (const task of queued) if (task.kind === 'deploy') lapseApproval(draft, task, 'promoted');
    pauseBoard(draft, 'promoted');
  },
});

export function pauseBoard(draft: Draft, reason: 'promoted' | 'restored'): void {
  if (draft.board.status === 'paused') return;
  draft.patchBoard({ status: 'paused' });
  draft.audit({ kind: 'operator' }, 'board.paused', { detail: { reason } });
}
