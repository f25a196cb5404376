import type { Person } from '../audit.ts';
import type { Command } from '../decide.ts';
import { lapseApproval } from '../deploy/lapse-approval.ts';
import { queuedDeploys } from '../deploy/slot.ts';
import { refuse } from '../refusal.ts';
import { authorize, may, type Role } from './roles.ts';

interface SetRole {
  by: Person;
  personId: number;
  /** Null removes the person from the board. */
  role: Role | null;
  /** Whether someone who is not a member yet becomes one. */
  admit?: boolean;
}

export const setRole = ({ by, personId, role, admit = false }: SetRole): Command => ({
  needs: { allMembers: true, deploys: 'reads' },
  apply(draft) {
    authorize(draft, by, 'manage');
    const before = draft.members.find(personId)?.role ?? null;
    if (before === null && !admit) refuse('not_found', 'That person is not a member of this board.');
    if (before === role) return;

    draft.members.put({ id: personId, role });
    if (draft.members.where((member) => member.role === 'owner').length === 0) {
      refuse('wrong_state', 'A board needs an owner. Make someone else an owner first.');
    }
    draft.audit(by, 'board.role_set', { detail: { personId, before, role } });

    if (may(role, 'session', 'approve')) return;
    for (const task of queuedDeploys(draft)) {
      if (task.approval.personId === personId) lapseApproval(draft, task, 'role_lost');
    }
  },
});
