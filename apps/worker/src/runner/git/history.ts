import type { Clone } from './clone.ts';
import { itemsOf, runGit } from './git.ts';

export interface Merged {
  /** With conflict markers, where there are conflicts. */
  tree: string;
  conflicts: string[];
}

/** Reading and making commits in a clone. None of it needs a checkout, or moves a branch. */
export function historyOf(clone: Clone, author: string) {
  const [, name = '', email = ''] = /^(.*?)\s*<(.*)>$/.exec(author) ?? [];
  const env = { GIT_AUTHOR_NAME: name, GIT_AUTHOR_EMAIL: email, GIT_COMMITTER_NAME: name, GIT_COMMITTER_EMAIL: email };

  const treeOf = (commit: string) => clone.git(['rev-parse', `${commit}^{tree}`]);

  /** A commit contains itself. */
  const contains = (commit: string, earlier: string) => clone.holds(['merge-base', '--is-ancestor', earlier, commit]);

  /** For an id from the server, which is never trusted to be one. */
  const has = async (id: string) =>
    /^[0-9a-f]{40}$/.test(id) && clone.holds(['rev-parse', '--quiet', '--verify', `${id}^{commit}`]);

  const commit = (tree: string, parents: string[], message: string) =>
    clone.git(['commit-tree', tree, ...parents.flatMap((parent) => ['-p', parent])], { input: `${message}\n`, env });

  async function merge(ours: string, theirs: string): Promise<Merged> {
    const args = ['merge-tree', '--write-tree', '--name-only', '--no-messages', '-z', ours, theirs];
    const { stdout, exitCode } = await runGit(clone.path, args, { answers: [1] });
    const [tree = '', ...conflicts] = itemsOf(stdout);
    // Some conflicts, such as of renamed folders, name no file.
    return { tree, conflicts: exitCode === 0 || conflicts.length > 0 ? conflicts : ['.'] };
  }

  /** Makes on the tree `onto` the change that leads from the commit `from` to the tree `to`. */
  async function apply(from: string, to: string, onto: string): Promise<Merged> {
    // Two throwaway commits give Git exactly this base, however the real histories are related.
    const side = (treeish: string) => commit(`${treeish}^{tree}`, [from], 'side');
    return merge(await side(onto), await side(to));
  }

  /** Newest first. */
  async function list(...args: string[]): Promise<string[]> {
    return (await clone.git(['rev-list', ...args])).split('\n').filter(Boolean);
  }

  /** The commit that took the change of `earlier` out again, if `tip` has that commit but no longer its change. */
  async function revertOf(earlier: string, tip: string): Promise<string | undefined> {
    const [parent] = await list('--first-parent', '--skip=1', '--max-count=1', earlier);
    if (!parent || earlier === tip) return undefined;
    const again = await apply(parent, earlier, tip);
    if (again.conflicts.length === 0 && again.tree === (await treeOf(tip))) return undefined;

    const named = await namedRevertOf(earlier, tip);
    // A conflict only means that the lines have changed since.
    if (named || again.conflicts.length > 0) return named;
    // A commit that does not say so is a revert only if nothing of the change is left.
    const undone = await apply(earlier, parent, tip);
    if (undone.conflicts.length > 0 || undone.tree !== (await treeOf(tip))) return undefined;
    const files = itemsOf(await clone.git(['diff-tree', '-r', '--name-only', '-z', tip, again.tree]));
    return (await list('--max-count=1', `${earlier}..${tip}`, '--', ...files.slice(0, 100)))[0] ?? tip;
  }

  async function namedRevertOf(earlier: string, tip: string): Promise<string | undefined> {
    const says = ['--fixed-strings', `--grep=This reverts commit ${earlier}`];
    return (await list('--max-count=1', ...says, `${earlier}..${tip}`))[0];
  }

  return { treeOf, contains, has, commit, merge, apply, list, revertOf, namedRevertOf };
}

export type History = ReturnType<typeof historyOf>;
