import { type Board, newsIn, recordTip, type Tip } from '@holdpoint/domain';
import type { Services } from '../context.ts';

/** Reads the tip of a board's branch, and records what is new in it. A board with no repository has no tip. */
export async function readTip(
  { store, tips, vault }: Services,
  board: Board,
  age: 'fresh' | 'recent',
): Promise<{ board: Board; tip: Tip | undefined }> {
  const { repoUrl, defaultBranch: branch, repoToken, repoMayBeLocal: allowLocal } = board;
  if (repoUrl === null) return { board, tip: undefined };
  const token = repoToken && (await vault.open(repoToken));
  const tip = { repoUrl, branch, ...(await tips[age]({ url: repoUrl, branch, token, allowLocal })) };
  return { tip, board: newsIn(board, tip) ? await store.boards.change(board.id, recordTip(tip)) : board };
}
