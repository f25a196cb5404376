import type { Person } from '../audit.ts';
import type { Command } from '../decide.ts';
import { lapseApproval } from '../deploy/lapse-approval.ts';
import { ownWorkIn } from '../deploy/second-person.ts';
import { queuedDeploys } from '../deploy/slot.ts';
import { authorize } from './roles.ts';

/** Turning the rule on lapses the queued approvals that break it, so that a claim never has to look. */
export const setSecondPerson = ({ by, isNeeded }: { by: Person; isNeeded: boolean }): Command => ({
  needs: { personId: by.id, deploys: 'changes' },
  apply(draft) {
    authorize(draft, by, 'manage');
    if (draft.board.needsSecondPerson === isNeeded) return;
    draft.patchBoard({ needsSecondPerson: isNeeded });
    draft.audit(by, 'board.second_person_set', { detail: { isNeeded } });
    for (const task of queuedDeploys(draft)) {
      if (ownWorkIn(draft, task.approval)) lapseApproval(draft, task, 'own_work');
    }
  },
});
