import { resolve } from 'node:path';
import { execaSync } from 'execa';
import { EXIT, Problem } from '../../problem.ts';

/** The top folder of a repository as it is committed, since that is all that the runner's checkouts will hold. */
export interface Project {
  folder: string;
  /** Whether any of these is there. */
  has(...names: string[]): boolean;
  /** Empty for a file that is not there. */
  read(name: string): string;
}

/** Nothing if no folder is named and the current one is in no repository. */
export function openProject(from: string | undefined): Project | undefined {
  const folder = resolve(from ?? '.');
  const git = (...args: string[]) => execaSync('git', ['-C', folder, ...args], { reject: false });
  const found = git('rev-parse', '--git-dir');
  if (found.code === 'ENOENT') throw new Problem('The runner needs Git. Install it, then run this again.');
  if (found.failed && from === undefined) return undefined;
  if (found.failed)
    throw new Problem(`Git finds no repository at ${folder}. Name one with --from.\n${found.stderr}`, EXIT.usage);

  const names = git('ls-tree', '-z', '--full-tree', '--name-only', 'HEAD').stdout.split('\0');
  return {
    folder,
    has: (...wanted) => wanted.some((name) => names.includes(name)),
    read: (name) => git('cat-file', 'blob', `HEAD:${name}`).stdout.replace(/^\uFEFF/, ''),
  };
}
