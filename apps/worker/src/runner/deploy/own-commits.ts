import type { Repository } from '../git/repository.ts';

const MADE_BY_A_RUNNER = ['--no-merges', '--grep=^Holdpoint-Plan: '];

/**
 * The staging branch's own commits that lead from `from` to `tip`, newest first, without what it took in from `main`.
 * They are its first parents, back to the last commit that both branches stood at. Behind that one the two cannot be
 * told apart, as when somebody has reset the staging branch to `main`, so only a runner's commits count.
 */
export async function ownCommits(repository: Repository, from: string, tip: string, main: string): Promise<string[]> {
  const trunk = new Set(await repository.list('--first-parent', `${from}..${main}`));
  const shared = (await repository.list('--first-parent', `${from}..${tip}`)).find((id) => trunk.has(id));
  const apart = await repository.list('--first-parent', '--no-merges', tip, `^${from}`, `^${shared ?? from}`);
  return shared
    ? [...apart, ...(await repository.list('--topo-order', ...MADE_BY_A_RUNNER, `${from}..${shared}`))]
    : apart;
}

/** Anything but a line of a runner's commits lands by a merge commit, or `ownCommits` would lose track of it. */
export async function mayFastForward(repository: Repository, main: string, commit: string): Promise<boolean> {
  const range = `${main}..${commit}`;
  const [all, made] = await Promise.all([repository.list(range), repository.list(...MADE_BY_A_RUNNER, range)]);
  return all.length === made.length && repository.contains(commit, main);
}
