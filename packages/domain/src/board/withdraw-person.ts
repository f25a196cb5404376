import { type Actor, SYSTEM } from '../audit.ts';
import type { Command } from '../decide.ts';
import { lapseApproval } from '../deploy/lapse-approval.ts';
import type { Draft } from '../draft.ts';
import { abandonTask } from '../task/abandon.ts';
import { oldestFirst, type Task } from '../task/task.ts';
import { announce, plain } from '../topic/announce.ts';
import { move } from '../topic/transitions.ts';
import type { Role } from './roles.ts';

interface WithdrawPerson {
  by: Actor;
  personId: number;
  /** Becomes the owner, if the board would have none. Refusing instead would let anyone stay by owning a board. */
  heirId: number;
}

/** A board's part in removing someone's account. That is decided above the board, so it asks for no role here. */
export const withdrawPerson = ({ by, personId, heirId }: WithdrawPerson): Command => ({
  needs: { allMembers: true, deploys: 'reads', approvedBy: personId },
  apply(draft) {
    function setRole(id: number, role: Role | null): void {
      const before = draft.members.find(id)?.role ?? null;
      if (before === role) return;
      draft.members.put({ id, role });
      draft.audit(by, 'board.role_set', { detail: { personId: id, before, role } });
    }

    setRole(personId, null);
    if (draft.members.where(({ role }) => role === 'owner').length === 0) setRole(heirId, 'owner');

    const unclaimed = draft.tasks.where((task) => task.status === 'queued' && task.approval?.personId === personId);
    for (const task of oldestFirst(unclaimed)) {
      if (task.kind === 'deploy') lapseApproval(draft, task, 'role_lost');
      if (task.kind === 'develop') lapsePlanApproval(draft, task);
    }
  },
});

function lapsePlanApproval(draft: Draft, task: Task & { kind: 'develop' }): void {
  abandonTask(draft, task, 'lapsed');
  move(draft, task.topicId, 'stop');
  draft.notify('plan.waiting', { topicId: task.topicId });
  announce(draft, task.topicId, {
    by: SYSTEM,
    event: 'lapsed',
    text: `The approval of the plan by ${plain(task.approval.personName)} lapsed: their account was removed.`,
    detail: { taskId: task.id, reason: 'person_removed' },
  });
}
