import { blocked } from '../endings.ts';
import { howToMerge } from '../git/next-base.ts';
import type { Repository } from '../git/repository.ts';
import { code, count, list, short } from '../markdown.ts';
import { goBack } from './go-back.ts';
import { mayFastForward, ownCommits } from './own-commits.ts';

export interface Wanted {
  commit: string;
  /** The commit of the last successful deploy, if the clone has it. */
  live: string | undefined;
  /** The approval was to take later releases out again. */
  goesBack: boolean;
  title: string;
}

export interface Landing {
  /** What `promote_to` is to become. It is `main` itself if nothing needs to change. */
  commit: string;
  /** What a pull request proposes instead, since GitHub makes the merge. */
  head: string;
  /** For the thread. */
  effect: string;
}

/** Works out, without pushing anything, the commit that puts what was approved on top of `main`. */
export async function prepareLanding(
  repository: Repository,
  tip: string,
  main: string,
  wanted: Wanted,
): Promise<Landing> {
  const { commit, live, goesBack } = wanted;
  const isOnMain = await repository.contains(main, commit);
  if (goesBack) {
    const landing = await goBack(repository, tip, main, wanted);
    // One of the releases that it takes out may be what undid it.
    if (await repository.revertOf(commit, landing.commit)) await demandNotReverted(repository, main, commit);
    return landing;
  }
  if (isOnMain) await demandNotReverted(repository, main, commit);
  if (live) await demandNoneReverted(repository, main, commit, await ownCommits(repository, live, commit, main));
  if (!isOnMain) return merge(repository, main, wanted);

  const onMain = new Set(await repository.list(`${commit}..${main}`));
  const later = (await ownCommits(repository, commit, tip, main)).filter((id) => onMain.has(id));
  const rest = later.length > 0 ? `, with ${count(later.length, 'later commit')} that only a rollback takes out` : '';
  return { commit: main, head: main, effect: `${short(commit)} was already on ${targetOf(repository)}${rest}.` };
}

const targetOf = ({ promoteTo }: Repository) => code(`${promoteTo}`);

async function demandNotReverted(repository: Repository, main: string, commit: string): Promise<void> {
  const revert = await repository.revertOf(commit, main);
  if (!revert) return;
  throw blocked(
    `${short(commit)} was on ${targetOf(repository)}, and ${short(revert)} reverted it, so landing it again would change nothing.`,
    `To bring it back, ask for ${short(revert)} to be reverted, as a new change.`,
  );
}

/** A release from before a rollback still holds what was taken out. Its deploy would put that live, and `main` lack it. */
async function demandNoneReverted(repository: Repository, main: string, commit: string, shipped: string[]) {
  const isNew = new Set(await repository.list(`${main}..${commit}`));
  for (const earlier of shipped.filter((id) => !isNew.has(id))) {
    const revert = await repository.revertOf(earlier, main);
    if (!revert || (await repository.contains(commit, revert)) || (await repository.revertOf(earlier, commit)))
      continue;
    throw blocked(
      `${short(commit)} still carries ${short(earlier)}, which ${short(revert)} reverted on ${targetOf(repository)}.`,
      'The next release takes that revert in, is checked with it, and carries the rest of this one.',
    );
  }
}

async function merge(repository: Repository, main: string, { commit, title }: Wanted): Promise<Landing> {
  const target = targetOf(repository);
  const landing = { commit, head: commit, effect: `${short(commit)} is on ${target}.` };
  if (await mayFastForward(repository, main, commit)) return landing;
  const { tree, conflicts } = await repository.merge(main, commit);
  if (conflicts.length > 0) {
    const advice = `${howToMerge(repository)} The next release then carries this one.`;
    throw blocked(`${short(commit)} conflicts with ${target}, in:`, list(conflicts.map(code)), advice);
  }
  const message = `Merge ${commit.slice(0, 7)}: ${title.replace(/\s+/g, ' ')}`;
  return { ...landing, commit: await repository.commit(tree, [main, commit], message) };
}
