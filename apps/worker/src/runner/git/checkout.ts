import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { removeFolder } from '../remove-folder.ts';
import type { Clone } from './clone.ts';
import { type GitOptions, runGit } from './git.ts';

/** `reply` is the planner's, `work` the developer's, and `check` is where that work is judged. */
type Purpose = 'reply' | 'work' | 'check';

/** Gives the command of a Git that sees only these paths. */
export type ConfinedGit = (readable: string[], writable: string[]) => string[];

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
  /**
   * Set while sandboxed code may be running here. It could swap a folder for a link under Git's hands, and so have Git
   * commit, or overwrite, any file of the user's.
   */
  confinedGit: ConfinedGit | undefined;
  readonly #gitDir: string;
  readonly #clone: string;

  private constructor(clone: Clone, folder: string, purpose: Purpose) {
    this.folder = folder;
    this.purpose = purpose;
    this.path = join(folder, 'checkout');
    this.tmp = join(folder, 'tmp');
    this.#gitDir = join(folder, 'git');
    this.#clone = clone.path;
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

  /** For commands that change none of its files. */
  async git(args: string[], options?: GitOptions): Promise<string> {
    const command = this.confinedGit?.([this.#clone, this.path], [this.#gitDir, join(this.#clone, 'objects')]);
    return (await runGit(this.#gitDir, args, { ...options, command, workTree: this.path })).stdout;
  }

  /** Makes `head` the commit that is checked out, with the files of `tree`. */
  async moveTo(head: string, tree: string, signal?: AbortSignal): Promise<void> {
    await writeFile(join(this.#gitDir, 'HEAD'), `${head}\n`);
    const command = this.confinedGit?.([this.#clone], [this.#gitDir, this.path]);
    await runGit(this.#gitDir, ['read-tree', '--reset', '-u', tree], { command, signal, workTree: this.path });
  }

  [Symbol.asyncDispose](): Promise<void> {
    return removeFolder(this.folder);
  }
}
