import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { replace } from '../../durable-files.ts';
import { branchName } from '../config/fields.ts';
import { blocked } from '../endings.ts';
import { code } from '../markdown.ts';
import { type GitOptions, runGit } from './git.ts';

/**
 * Git 3 defaults to SHA-256, which cannot fetch a board's commits, and to reftable, which ignores the HEAD that a
 * checkout writes. As variables, since Git 2.38 has no option for the second.
 */
const FORMATS = { GIT_DEFAULT_HASH: 'sha1', GIT_DEFAULT_REF_FORMAT: 'files' };

const opened = new Map<string, Clone>();

/** A bare clone that the runner made, and that only the runner writes. It does not record where it came from. */
export class Clone {
  readonly path: string;
  readonly url: string;
  /** For a push and its report, so that this runner's tasks do not move the branch under one another. */
  readonly inTurn = pLimit(1);
  /** Two fetches at once would fight over the same refs. */
  readonly #fetching = pLimit(1);

  private constructor(path: string, url: string) {
    this.path = path;
    this.url = url;
  }

  static async open(parent: string, url: string): Promise<Clone> {
    await mkdir(parent, { recursive: true, mode: 0o700 });
    const path = join(await realpath(parent), `${createHash('sha256').update(url).digest('hex').slice(0, 12)}.git`);
    const clone = opened.get(path) ?? new Clone(path, url);
    opened.set(path, clone);
    if (!existsSync(path)) await clone.#fetching(() => (existsSync(path) ? undefined : replace(path, makeBare)));
    return clone;
  }

  async git(args: string[], options?: GitOptions): Promise<string> {
    return (await runGit(this.path, args, options)).stdout;
  }

  /** For the commands that answer with their exit code. */
  async holds(args: string[]): Promise<boolean> {
    return (await runGit(this.path, args, { answers: [1] })).exitCode === 0;
  }

  /** The remote's tip of each branch, or undefined for one that it does not have. */
  fetch(branches: string[], signal?: AbortSignal): Promise<(string | undefined)[]> {
    const odd = branches.find((name) => !branchName.safeParse(name).success);
    if (odd !== undefined) throw blocked(`${code(odd)} is not a branch name.`);
    // As patterns, since fetching a missing branch by name is an error like any other.
    const refspecs = branches.map((name) => `+refs/heads/${name}*:refs/remotes/origin/${name}*`);
    const flags = ['--quiet', '--prune', '--no-tags', '--no-write-fetch-head', '--no-recurse-submodules'];
    return this.#fetching(async () => {
      await this.git(['fetch', ...flags, '--', this.url, ...refspecs], { isRemote: true, signal });
      const refs = await this.git([
        'for-each-ref',
        '--format=%(refname:lstrip=3) %(objectname)',
        'refs/remotes/origin',
      ]);
      const tips = new Map(refs.split('\n').map((line) => line.split(' ') as [string, string]));
      return branches.map((name) => tips.get(name));
    });
  }

  /** Never by force, and never cut short: its outcome must be known. */
  push(commit: string, branch: string): Promise<void> {
    return this.#push(commit, branch, []);
  }

  /** Sends nothing, but is let in or turned away as a push would be. */
  tryPush(commit: string, branch: string, signal: AbortSignal): Promise<void> {
    return this.#push(commit, branch, ['--dry-run'], signal);
  }

  async #push(commit: string, branch: string, more: string[], signal?: AbortSignal): Promise<void> {
    const flags = ['--quiet', '--no-follow-tags', '--no-recurse-submodules', ...more];
    await this.git(['push', ...flags, '--', this.url, `${commit}:refs/heads/${branch}`], { isRemote: true, signal });
  }
}

async function makeBare(path: string): Promise<void> {
  await mkdir(path);
  await runGit(path, ['init', '--quiet', '--bare', '--template='], { env: FORMATS });
}
