import type { Person } from '../audit.ts';
import type { Command } from '../decide.ts';
import { authorize } from './roles.ts';

export const renameBoard = ({ by, name }: { by: Person; name: string }): Command => ({
  needs: { personId: by.id },
  apply(draft) {
    authorize(draft, by, 'manage');
    draft.patchBoard({ name });
    draft.audit(by, 'board.renamed', { detail: { name } });
  },
});
