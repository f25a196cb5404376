import { execa } from 'execa';
import type { GitCommand } from './git-command.ts';
import { explainGitFailure, Unreachable } from './unreachable.ts';

const MAX_OUTPUT = 256 * 1024;

/** Git's output. An abort ends Git and all that it started. Throws Unreachable. */
export async function runGit({ args, env }: GitCommand, signal: AbortSignal): Promise<string> {
  signal.throwIfAborted();
  const git = execa('git', args, {
    env,
    extendEnv: false,
    cwd: '/',
    stdin: 'ignore',
    maxBuffer: MAX_OUTPUT,
    reject: false,
    // Its own process group, because ssh and the HTTP helper outlive a signal sent to Git alone.
    detached: true,
  });
  const endGroup = () => {
    try {
      if (git.pid) process.kill(-git.pid, 'SIGKILL');
    } catch {
      // The group has just ended by itself.
    }
  };
  signal.addEventListener('abort', endGroup);
  const result = await git;
  signal.removeEventListener('abort', endGroup);

  signal.throwIfAborted();
  if (result.code === 'ENOENT')
    throw new Unreachable('Git is not installed on the server; ask its operator to add it.');
  if (result.isMaxBuffer) throw new Unreachable('The host sent far more than was asked for; check the address.');
  if (result.failed) throw explainGitFailure(result.stderr);
  return result.stdout;
}
