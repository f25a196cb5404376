import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { removeFolder } from '../remove-folder.ts';
import type { Clone } from './clone.ts';
import { type GitOptions, runGit } from './git.ts';

/** `reply` is the planner's, `work` the developer's, and `check` is where that work is judged. */
type Purpose = 'reply' | 'work' | 'check';

/**
 * A worktree of a clone, in a folder with all that belongs to it. It is laid out as `git worktree add` would, but not
 * registered in the clone: so tasks share no lock, and removing the folder is all the cleaning up there is.
 */
export class Checkout {
  readonly folder: string;
  readonly purpose: Purpose;
  readonly path: string;
  readonly tmp: string;
  /** Sandboxed programs may read these, and never write them. */
  readonly metadata: string[];
  readonly #gitDir: string;

  private constructor(clone: Clone, folder: string, purpose: Purpose) {
    this.folder = folder;
    this.purpose = purpose;
    this.path = join(folder, 'checkout');
    this.tmp = join(folder, 'tmp');
    this.#gitDir = join(folder, 'git');
    this.metadata = [clone.path, this.#gitDir, join(this.path, '.git')];
  }

  /** With whatever files an earlier run left in `folder`. */
  static async open(clone: Clone, folder: string, purpose: Purpose): Promise<Checkout> {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const checkout = new Checkout(clone, await realpath(folder), purpose);
    const [gitDir, link] = [checkout.#gitDir, join(checkout.path, '.git')];
    await Promise.all([checkout.path, checkout.tmp, gitDir].map((path) => mkdir(path, { recursive: true })));
    await Promise.all([link, join(gitDir, 'index.lock')].map((path) => rm(path, { force: true, recursive: true })));
    await Promise.all([
      writeFile(join(gitDir, 'commondir'), `${clone.path}\n`),
      writeFile(link, `gitdir: ${gitDir}\n`),
    ]);
    return checkout;
  }

  static async fresh(clone: Clone, parent: string, purpose: Purpose, commit: string, signal?: AbortSignal) {
    await mkdir(parent, { recursive: true, mode: 0o700 });
    const checkout = await Checkout.open(clone, await mkdtemp(join(parent, 'once-')), purpose);
    await checkout.moveTo(commit, commit, signal).catch(async (error) => {
      await checkout[Symbol.asyncDispose]();
      throw error;
    });
    return checkout;
  }

  async git(args: string[], options?: GitOptions): Promise<string> {
    return (await runGit(this.#gitDir, args, { ...options, workTree: this.path })).stdout;
  }

  /** Makes `head` the commit that is checked out, with the files of `tree`. */
  async moveTo(head: string, tree: string, signal?: AbortSignal): Promise<void> {
    await writeFile(join(this.#gitDir, 'HEAD'), `${head}\n`);
    await this.git(['read-tree', '--reset', '-u', tree], { signal });
  }

  [Symbol.asyncDispose](): Promise<void> {
    return removeFolder(this.folder);
  }
}
