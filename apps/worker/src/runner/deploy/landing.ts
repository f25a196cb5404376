import { blocked } from '../endings.ts';
import { howToMerge } from '../git/next-base.ts';
import type { Repository } from '../git/repository.ts';
import { code, count, list, short } from '../markdown.ts';

export interface Wanted {
  commit: string;
  /** The approval was to take later releases out again. */
  goesBack: boolean;
  title: string;
}

export interface Landing {
  /** What `promote_to` is to become. It is `main` itself if nothing needs to change. */
  commit: string;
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
  const { commit } = wanted;
  const target = code(`${repository.promoteTo}`);
  if (!(await repository.contains(main, commit))) return merge(repository, main, wanted);

  const revert = await repository.revertOf(commit, main);
  if (revert) {
    throw blocked(
      `${short(commit)} was on ${target}, and ${short(revert)} reverted it, so landing it again would change nothing.`,
      `To bring it back, ask for ${short(revert)} to be reverted, as a new change.`,
    );
  }
  if (wanted.goesBack) return goBack(repository, tip, main, commit);
  return { commit: main, effect: `${short(commit)} was already on ${target}.` };
}

async function merge(repository: Repository, main: string, { commit, title }: Wanted): Promise<Landing> {
  const target = code(`${repository.promoteTo}`);
  const effect = `${short(commit)} is on ${target}.`;
  if (await repository.contains(commit, main)) return { commit, effect };
  const { tree, conflicts } = await repository.merge(main, commit);
  if (conflicts.length > 0) {
    const advice = `${howToMerge(repository)} The next release then carries this one.`;
    throw blocked(`${short(commit)} conflicts with ${target}, in:`, list(conflicts.map(code)), advice);
  }
  const message = `Merge ${commit.slice(0, 7)}: ${title.replace(/\s+/g, ' ')}`;
  return { commit: await repository.commit(tree, [main, commit], message), effect };
}

/** Reverts the staging branch's own commits that followed `commit` onto `main`. What others put on `main` stays. */
async function goBack(repository: Repository, tip: string, main: string, commit: string): Promise<Landing> {
  const target = code(`${repository.promoteTo}`);
  const landed = new Set(await repository.list(`${commit}..${main}`));
  const own = await repository.list('--first-parent', '--no-merges', `${commit}..${tip}`);

  let tree = await repository.treeOf(main);
  const reverted: string[] = [];
  for (const later of own.filter((id) => landed.has(id))) {
    if (await repository.revertOf(later, main)) continue;
    const undone = await repository.apply(later, `${later}^`, tree);
    if (undone.conflicts.length > 0) {
      const advice = `Revert it on ${target} by hand, or ask for that as a new change.`;
      throw blocked(
        `Reverting ${short(later)} conflicts with ${target}, in:`,
        list(undone.conflicts.map(code)),
        advice,
      );
    }
    tree = undone.tree;
    reverted.push(later);
  }
  if (reverted.length === 0) return { commit: main, effect: `${target} held no release after ${short(commit)}.` };

  const lines = reverted.map((id) => `This reverts commit ${id}.`);
  const revert = await repository.commit(tree, [main], `Roll back to ${commit.slice(0, 7)}\n\n${lines.join('\n')}`);
  const effect = `${short(revert)} reverts ${count(reverted.length, 'commit')} on ${target}: ${reverted.map(short).join(', ')}.`;
  return { commit: revert, effect };
}
