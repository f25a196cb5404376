import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { Problem, reasonOf } from '../problem.ts';

/** These run as root, so they come from the system's own folders, whatever the caller's PATH is. */
const env = { PATH: '/usr/sbin:/usr/bin:/sbin:/bin', LC_ALL: 'C' };

/** What a program of the system printed, or nothing if it failed. */
export function tryProgram(name: string, ...args: string[]): string | undefined {
  const { status, stdout } = spawnSync(name, args, { env, encoding: 'utf8' });
  return status === 0 ? stdout.trim() : undefined;
}

export function runProgram(name: string, ...args: string[]): void {
  const { status, stderr, error } = spawnSync(name, args, { env, encoding: 'utf8' });
  if (status === 0) return;
  throw new Problem(
    `\`${[name, ...args].join(' ')}\` failed (${error ? reasonOf(error) : stderr.trim()}). Fix that, then run this again.`,
  );
}

export function isSystemdRunning(): boolean {
  return existsSync('/run/systemd/system');
}
