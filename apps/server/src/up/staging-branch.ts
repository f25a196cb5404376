import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { OperatorError } from '@holdpoint/store';
import { indented } from '../cli/printable.ts';
import { findTip, ownGit } from './own-git.ts';

/** Finished work waits here, since a push to the default branch could be refused, or go live unapproved. */
export const STAGING_BRANCH = 'holdpoint/next';

const CLONE_SECONDS = 600;

export async function readBranches(address: string): Promise<{ defaultBranch: string; hasStaging: boolean }> {
  const patterns = ['HEAD', `refs/heads/${STAGING_BRANCH}`];
  const { isOk, lines, complaint } = await ownGit(['ls-remote', '--symref', '--', address, ...patterns]);
  if (!isOk) {
    throw new OperatorError(
      `Cannot read ${address}. Make \`git ls-remote\` on it work from outside your checkout, with no prompt: by ssh-agent, or by a credential helper in your global Git config. Git says:\n${indented(complaint)}`,
    );
  }
  if (lines.some((line) => /^[\da-f]{64}\t/.test(line))) {
    throw new OperatorError(`${address} names its commits by SHA-256. Use a repository with SHA-1, which boards need.`);
  }
  const defaultBranch = /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(lines.join('\n'))?.[1];
  if (!defaultBranch || defaultBranch === STAGING_BRANCH) {
    throw new OperatorError(
      `${address} has no default branch for changes to land on. Push your main branch there, and make it the default (in a bare repository: \`git symbolic-ref HEAD refs/heads/main\`).`,
    );
  }
  return { defaultBranch, hasStaging: findTip(lines, STAGING_BRANCH) !== undefined };
}

/** With no branch to send, Git is still let in or turned away as for any push. */
export function demandPushRight(address: string): Promise<void> {
  return inScratch(async (cwd) => {
    // Git pushes only between repositories of one hash, and the user's default may be another.
    await ownGit(['init', '--bare', '--object-format=sha1'], { cwd });
    await push(cwd, address, 'refs/heads/*:refs/heads/*', '--dry-run');
  });
}

export function createStagingBranch(address: string, from: string): Promise<void> {
  return inScratch(async (cwd) => {
    const flags = ['--bare', '--depth=1', '--no-tags', '--no-local', `--branch=${from}`];
    const clone = await ownGit(['clone', ...flags, '--', address, '.'], { cwd, seconds: CLONE_SECONDS });
    if (!clone.isOk) throw new OperatorError(`Cannot fetch from ${address}. Git says:\n${indented(clone.complaint)}`);
    await push(cwd, address, `HEAD:refs/heads/${STAGING_BRANCH}`);
  });
}

async function push(cwd: string, address: string, refspec: string, ...flags: string[]): Promise<void> {
  const { isOk, complaint } = await ownGit(['--git-dir=.', 'push', '--no-verify', ...flags, '--', address, refspec], {
    cwd,
  });
  if (isOk) return;
  throw new OperatorError(
    `Cannot push to ${address}, where the agent's work goes on the branch ${STAGING_BRANCH}. Get the right to push there, or use a fork as your origin. Git says:\n${indented(complaint)}`,
  );
}

async function inScratch(work: (folder: string) => Promise<void>): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'holdpoint-'));
  await work(folder).finally(() => rm(folder, { recursive: true, force: true }));
}
