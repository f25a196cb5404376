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

/**
 * The tree of what is in the checkout now, but for changes under `leftOut`.
 * Not `git add`: that runs Git in any repository nested here, under a config that the agent wrote.
 */
export async function snapshot(checkout: Checkout, leftOut: string[], signal: AbortSignal): Promise<string> {
  const git = (args: string[], paths: string[] = []) =>
    checkout.git(args, { encoding, signal, input: Buffer.from(paths.map((path) => `${path}\0`).join(''), encoding) });
  const skipped = new Set(leftOut);
  const counts = (path: string): boolean => path === '.' || (!skipped.has(path) && counts(dirname(path)));
  const listed = async (...args: string[]) => itemsOf(await git([...args, '-z'])).filter(counts);
  const changed = (filter: string) => listed('diff-files', '--name-only', '--ignore-submodules=all', filter);

  const [deleted, edited] = await Promise.all([changed('--diff-filter=D'), changed('--diff-filter=d')]);
  if (deleted.length > 0) await git(['update-index', '--force-remove', '-z', '--stdin'], deleted);
  // A nested repository is listed as a folder.
  const added = (await listed('ls-files', '--others', '--exclude-standard')).filter((path) => !path.endsWith('/'));
  await git(['update-index', '--add', '--remove', '--replace', '-z', '--stdin'], [...edited, ...added]);
  return git(['write-tree']);
}
