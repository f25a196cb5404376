import { dirname } from 'node:path';
import type { Checkout } from './checkout.ts';
import { itemsOf } from './git.ts';

// Paths here are bytes, one to a character.
const encoding = 'latin1';

export const asBytes = (path: string) => Buffer.from(path).toString(encoding);

/** New files and folders that Git does not ignore. */
export async function untrackedIn(checkout: Checkout): Promise<string[]> {
  const args = ['ls-files', '-z', '--others', '--exclude-standard', '--directory', '--no-empty-directory'];
  return itemsOf(await checkout.git(args, { encoding })).map((path) => path.replace(/\/$/, ''));
}

export interface Snapshot {
  tree: string;
  /** New folders that are repositories of their own, and so are not in the tree. */
  nested: string[];
}

const listing = (paths: string[]) => Buffer.from(paths.map((path) => `${path}\0`).join(''), encoding);

/**
 * The tree of what is in the checkout now, but for changes under `leftOut`.
 * Not `git add`: that runs Git in any repository nested here, under a config that the agent wrote.
 */
export async function snapshot(checkout: Checkout, leftOut: string[], signal: AbortSignal): Promise<Snapshot> {
  const git = (args: string[], paths: string[] = []) => checkout.git(args, { encoding, signal, input: listing(paths) });
  const skipped = new Set(leftOut);
  const counts = (path: string): boolean => path === '.' || (!skipped.has(path) && counts(dirname(path)));
  const listed = async (...args: string[]) => itemsOf(await git([...args, '-z'])).filter(counts);
  const changed = (filter: string) => listed('diff-files', '--name-only', '--ignore-submodules=all', filter);

  const [deleted, edited] = await Promise.all([changed('--diff-filter=D'), changed('--diff-filter=d')]);
  if (deleted.length > 0) await git(['update-index', '--force-remove', '-z', '--stdin'], deleted);
  // A nested repository is listed as a folder.
  const others = await listed('ls-files', '--others', '--exclude-standard');
  const added = others.filter((path) => !path.endsWith('/'));
  const nested = others.filter((path) => path.endsWith('/') && !skipped.has(path.slice(0, -1)));
  await git(['update-index', '--add', '--remove', '--replace', '-z', '--stdin'], [...edited, ...added]);
  return { tree: await git(['write-tree']), nested: nested.map((path) => Buffer.from(path, encoding).toString()) };
}

/** The latest snapshot, `tree`, without the edits that led to the tree `earlier`, but for files edited again since. */
export async function withoutEarlierEdits(checkout: Checkout, tree: string, earlier: string): Promise<string> {
  const differing = async (from: string, to: string) =>
    itemsOf(await checkout.git(['diff-tree', '-r', '--name-only', '-z', from, to], { encoding }));
  const edited = await differing('HEAD', earlier);
  const again = new Set(edited.length > 0 ? await differing(earlier, tree) : []);
  const paths = edited.filter((path) => !again.has(path));
  if (paths.length === 0) return tree;
  const args = ['reset', '--quiet', '--no-refresh', '--pathspec-from-file=-', '--pathspec-file-nul'];
  await checkout.git(args, { input: listing(paths) });
  return checkout.git(['write-tree']);
}
