import { type Person, SYSTEM } from '../audit.ts';
import type { Command } from '../decide.ts';
import type { Draft } from '../draft.ts';
import { refuse } from '../refusal.ts';
import { isLive } from '../task/task.ts';
import type { Board } from './board.ts';
import { authorize } from './roles.ts';

/** One reading of a branch's tip. It names what was asked, since the board may point elsewhere by the time it is used. */
export type Tip = { repoUrl: string; branch: string } & (
  | { outcome: 'found'; sha: string }
  | { outcome: 'no_branch' }
  | { outcome: 'unreachable'; reason: string }
);

export interface RepositoryChoice {
  name: string;
  token: string | null;
  mayBeLocal: boolean;
  tip: Tip;
}

export function isTipOf(board: Board, tip: Tip): boolean {
  return tip.repoUrl === board.repoUrl && tip.branch === board.defaultBranch;
}

/** What a reading changes in the board's record, or null if it tells nothing new. */
export function newsIn(board: Board, tip: Tip): Partial<Board> | null {
  if (!isTipOf(board, tip)) return null;
  if (tip.outcome === 'found') {
    const isKnown = board.repoVerified && board.repoProblem === null && board.headSha === tip.sha;
    return isKnown ? null : { repoVerified: true, repoProblem: null, headSha: tip.sha };
  }
  const repoProblem =
    tip.outcome === 'no_branch'
      ? `The repository answers, but has no branch named ${tip.branch}. Push that branch, or choose another.`
      : tip.reason;
  return repoProblem === board.repoProblem ? null : { repoProblem };
}

export function pointAt(draft: Draft, { name, token, mayBeLocal, tip }: RepositoryChoice): void {
  if (!isTipOf(draft.board, tip)) draft.patchBoard({ repoVerified: false, repoProblem: null, headSha: null });
  draft.patchBoard({
    repoName: name,
    repoUrl: tip.repoUrl,
    defaultBranch: tip.branch,
    repoToken: token,
    repoMayBeLocal: mayBeLocal,
  });
  draft.patchBoard(newsIn(draft.board, tip) ?? {});
}

export const setRepository = ({ by, repository }: { by: Person; repository: RepositoryChoice }): Command<Board> => ({
  needs: { personId: by.id, approvedWork: true },
  apply(draft) {
    authorize(draft, by, 'manage');
    // What was approved for one repository must not be done in another. An address that does not work can still be corrected.
    const isMove =
      !isTipOf(draft.board, repository.tip) && draft.board.repoVerified && draft.board.repoProblem === null;
    const [busy] = draft.tasks.where((task) => task.kind !== 'reply' && isLive(task));
    if (isMove && busy)
      refuse(
        'wrong_state',
        `Topic #${busy.topicId} has work that was approved for this repository. Let it finish, or stop it.`,
      );
    pointAt(draft, repository);
    const { repoUrl, defaultBranch, repoToken } = draft.board;
    draft.audit(by, 'board.repository_set', { detail: { repoUrl, defaultBranch, hasToken: repoToken !== null } });
    return draft.board;
  },
});

export const removeRepositoryToken = ({ by }: { by: Person }): Command<Board> => ({
  needs: { personId: by.id },
  apply(draft) {
    authorize(draft, by, 'manage');
    if (draft.board.repoToken === null) refuse('wrong_state', 'This board has no repository token to remove.');
    draft.patchBoard({ repoToken: null });
    draft.audit(by, 'board.token_removed');
    return draft.board;
  },
});

export const recordTip = (tip: Tip): Command<Board> => ({
  needs: {},
  apply(draft) {
    const news = newsIn(draft.board, tip);
    if (news) {
      draft.patchBoard(news);
      draft.audit(SYSTEM, 'board.tip_read', { detail: { outcome: tip.outcome, headSha: draft.board.headSha } });
    }
    return draft.board;
  },
});
