import { spawnSync } from 'node:child_process';
import { Problem, reasonOf } from '../../problem.ts';

export interface Job {
  /** A shell script. */
  launcher: string;
  args: string[];
  env: Record<string, string>;
  /** For a manager that keeps no log of its own. */
  logFile: string;
  needsGroup: boolean;
}

/** One service of this user, under systemd or launchd. */
export interface ServiceManager {
  title: string;
  file: string;
  isAvailable(): boolean;
  describe(job: Job): string;
  /** Starts what the file says, in place of what ran before. Gives what the user should know. */
  start(job: Job): Promise<string[]>;
  stop(): Promise<void>;
  /** After the file is gone. */
  forget?(): void;
}

// These run as the user, with the environment by which a manager's client finds that user's session.

/** What it printed, or nothing if it failed. */
export function tryAsUser(program: string, ...args: string[]): string | undefined {
  const { status, stdout } = spawnSync(program, args, { encoding: 'utf8' });
  return status === 0 ? stdout : undefined;
}

export function runAsUser(program: string, ...args: string[]): void {
  const { status, stderr, error } = spawnSync(program, args, { encoding: 'utf8' });
  if (status === 0) return;
  throw new Problem(
    `\`${[program, ...args].join(' ')}\` failed (${error ? reasonOf(error) : stderr.trim()}). Fix that, then run \`mai_node init --service\`.`,
  );
}
