import { blocked } from '../endings.ts';
import { howToMerge, nextBase } from '../git/next-base.ts';
import type { Repository, Tips } from '../git/repository.ts';
import { code, list, short } from '../markdown.ts';
import type { Orders } from './orders.ts';

export interface Start {
  tip: string;
  /** The tip, with `promote_to` merged in. */
  base: string;
}

export async function demandBase(repository: Repository, tips: Tips): Promise<Start> {
  const { base, conflicts } = await nextBase(repository, tips);
  if (conflicts.length === 0) return { tip: tips.tip, base };
  throw blocked(
    `${code(`${repository.promoteTo}`)} conflicts with work that waits on ${code(repository.branch)}, in:`,
    list(conflicts.map(code)),
    `${howToMerge(repository)} Then approve the plan again.`,
  );
}

/** With `repository` in the config, the runner could be pointed at another project than the board. */
export async function demandSameRepository(repository: Repository, { thread }: Orders): Promise<void> {
  const { head_sha, board } = thread;
  if (repository.clone.url === board.repo_url || !head_sha || (await repository.has(head_sha))) return;
  throw blocked(
    `The \`repository\` in this runner's config does not have ${short(head_sha)}, the tip of the board's branch. Check that they are the same repository.`,
  );
}

/** The trailers let a retried task find its work. */
export function commitMessage({ thread, key, readUpTo }: Orders): string {
  const subject = thread.topic.title.replace(/\s+/g, ' ');
  return `${subject}\n\nHoldpoint-Plan: ${key}\nHoldpoint-Read-Up-To: ${readUpTo}`;
}

/** The newest commit for this plan that is on the branch and has not been reverted. */
export async function findPushed(repository: Repository, { key, thread }: Orders, tip: string) {
  // Nothing for this plan is older than its topic. The slack is for clocks, and spares a walk through all of history.
  const since = `--max-age=${Math.max(0, (thread.posts[0]?.ts_a ?? 0) - 7 * 86_400)}`;
  const [commit] = await repository.list('--max-count=1', since, `--grep=^Holdpoint-Plan: ${key}$`, tip);
  if (!commit || (await repository.revertOf(commit, tip))) return undefined;
  const message = await repository.clone.git(['show', '--no-patch', '--format=%B', commit]);
  return { commit, readUpTo: Number(/^Holdpoint-Read-Up-To: (\d+)\s*$(?![\s\S])/m.exec(message)?.[1] ?? 0) };
}
