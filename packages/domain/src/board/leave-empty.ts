import type { Actor } from '../audit.ts';
import type { Command } from '../decide.ts';

// When a board's only member is removed, its machines and its repository token can only have been theirs. Whoever
// inherits the board must not get to run an agent on their computer, or to read with their token.

export const revokeLeftWorker = (by: Actor, workerId: string): Command => ({
  needs: { workerId },
  apply(draft) {
    draft.workers.patch(workerId, { status: 'revoked' });
    draft.audit(by, 'worker.revoked', { detail: { workerId } });
  },
});

export const removeLeftToken = (by: Actor): Command => ({
  needs: {},
  apply(draft) {
    if (draft.board.repoToken === null) return;
    draft.patchBoard({ repoToken: null });
    draft.audit(by, 'board.token_removed');
  },
});
