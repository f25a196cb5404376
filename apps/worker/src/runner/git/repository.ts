import type { Thread } from '../board/broker.ts';
import type { RunnerConfig } from '../config/schema.ts';
import { blocked } from '../endings.ts';
import { code } from '../markdown.ts';
import { Clone } from './clone.ts';
import { GitFailure } from './git.ts';
import { historyOf } from './history.ts';

export type Repository = Awaited<ReturnType<typeof openRepository>>;

export interface Tips {
  /** Of the board's branch. A staging branch that does not exist yet starts at `main`. */
  tip: string;
  /** Of `promote_to`. */
  main: string | undefined;
}

/** The board's repository, as this machine reaches it, cloned under `parent`. */
export async function openRepository(
  config: RunnerConfig,
  parent: string,
  board: Pick<Thread['board'], 'repo_url' | 'default_branch'>,
) {
  const { promote_to: promoteTo } = config;
  const branch = board.default_branch;
  if (!board.repo_url) throw blocked("This board has no repository. Its owner sets one in the board's settings.");
  if (promoteTo === branch) {
    throw blocked(
      `The board's branch, ${code(branch)}, is also this runner's \`promote_to\`, so work would land there unapproved. Give the board a staging branch, such as \`holdpoint/next\`.`,
    );
  }
  const clone = await Clone.open(parent, config.repository ?? board.repo_url);
  const history = historyOf(clone, config.author);

  async function fetch(signal?: AbortSignal): Promise<Tips> {
    const [own, main] = await clone.fetch(promoteTo ? [branch, promoteTo] : [branch], signal);
    const tip = own ?? main;
    if (!tip || (promoteTo && !main))
      throw blocked(`The repository has no branch ${code(tip ? `${promoteTo}` : branch)}.`);
    return { tip, main };
  }

  /** False if the branch has moved from `expected` meanwhile. */
  async function push(commit: string, target: string, expected: string): Promise<boolean> {
    try {
      await clone.push(commit, target);
      return true;
    } catch (error) {
      if (!(error instanceof GitFailure)) throw error;
      const [now = expected] = await clone.fetch([target]);
      // The push may have gone through, with only its answer lost.
      if (await history.contains(now, commit)) return true;
      if (now !== expected) return false;
      throw error;
    }
  }

  return { ...history, clone, branch, promoteTo, fetch, push };
}
