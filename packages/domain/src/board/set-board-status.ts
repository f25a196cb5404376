import type { Person } from '../audit.ts';
import type { Command } from '../decide.ts';
import type { Board } from './board.ts';
import { authorize } from './roles.ts';

/** A paused board hands out no tasks. Those already claimed run on. */
export const setBoardStatus = ({ by, status }: { by: Person; status: Board['status'] }): Command => ({
  needs: { personId: by.id },
  apply(draft) {
    authorize(draft, by, 'manage');
    if (draft.board.status === status) return;
    draft.patchBoard({ status });
    draft.audit(by, status === 'paused' ? 'board.paused' : 'board.resumed');
  },
});
