import { blocked } from '../endings.ts';
import type { Repository } from '../git/repository.ts';
import { code, count, list, short } from '../markdown.ts';
import type { Landing, Wanted } from './landing.ts';
import { ownCommits } from './own-commits.ts';

/** One commit that reverts the staging branch's own commits after the wanted one. What others put on `main` stays. */
export async function goBack(repository: Repository, tip: string, main: string, wanted: Wanted): Promise<Landing> {
  const { commit, live = commit } = wanted;
  const target = code(`${repository.promoteTo}`);
  // What is live counts too, since somebody may have squashed its pull request.
  const landed = new Set(await repository.list(main, live, `^${commit}`));
  const later = (await ownCommits(repository, commit, tip, main)).filter((id) => landed.has(id));

  const before = await repository.treeOf(main);
  const { tree, reverted } = await revertAll(repository, later, main, before);
  if (tree === before) return { commit: main, head: main, effect: `${target} held no release after ${short(commit)}.` };

  // Unless `main` has the reverted commits themselves, merging it into the staging branch would leave them in there.
  const squashed = (await repository.contains(main, live)) || live === commit ? [] : [live];
  const lines = reverted.map((id) => `This reverts commit ${id}.`).join('\n');
  const revert = await repository.commit(tree, [main, ...squashed], `Roll back to ${commit.slice(0, 7)}\n\n${lines}`);
  const effect = `${short(revert)} reverts ${count(reverted.length, 'commit')} on ${target}: ${reverted.map(short).join(', ')}.`;
  return { commit: revert, head: revert, effect };
}

/** Each is tried on what the newer ones leave: a change that is gone from `main` may be back once those are undone. */
async function revertAll(repository: Repository, commits: string[], main: string, start: string) {
  const target = code(`${repository.promoteTo}`);
  const reverted: string[] = [];
  let tree = start;
  for (const commit of commits) {
    const undone = await repository.apply(commit, `${commit}^`, tree);
    if (undone.conflicts.length > 0) {
      if (await repository.namedRevertOf(commit, main)) continue;
      const advice = `Revert it on ${target} by hand, or ask for that as a new change.`;
      throw blocked(
        `Reverting ${short(commit)} conflicts with ${target}, in:`,
        list(undone.conflicts.map(code)),
        advice,
      );
    }
    if (undone.tree !== tree) reverted.push(commit);
    tree = undone.tree;
  }
  return { tree, reverted };
}
