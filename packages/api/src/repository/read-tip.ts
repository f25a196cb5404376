import { type Board, newsIn, recordTip, type Tip } from '@holdpoint/domain';
import type { Remote } from '@holdpoint/git-remote';
import type { Services } from '../context.ts';
import { demandOpen } from '../errors.ts';

export async function askRemote({ tips, closing }: Services, remote: Remote, age: 'fresh' | 'recent'): Promise<Tip> {
  const reading = await tips[age](remote);
  // A reading that shutdown cut short says nothing of the repository.
  if (reading.outcome === 'unreachable') demandOpen(closing);
  return { repoUrl: remote.url, branch: remote.branch, ...reading };
}

/** Reads the tip of a board's branch, and records what is new in it. A board with no repository has no tip. */
export async function readTip(
  services: Services,
  board: Board,
  age: 'fresh' | 'recent',
): Promise<{ board: Board; tip: Tip | undefined }> {
  const { repoUrl, defaultBranch: branch, repoToken, repoMayBeLocal: allowLocal } = board;
  if (repoUrl === null) return { board, tip: undefined };
  const token = repoToken && (await services.vault.open(repoToken));
  const tip = await askRemote(services, { url: repoUrl, branch, token, allowLocal }, age);
  return { tip, board: newsIn(board, tip) ? await services.store.boards.change(board.id, recordTip(tip)) : board };
}
