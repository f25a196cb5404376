import { spawn } from 'node:child_process';
import { devNull } from 'node:os';
import { Ending } from '../endings.ts';
import { fenced, paragraphs } from '../markdown.ts';
import { searchPath } from '../sandbox/environment.ts';
import { kill } from '../sandbox/process-tree.ts';
import { outputOf } from './output-of.ts';

const SETTINGS = [`core.hooksPath=${devNull}`, 'core.fsmonitor=false', 'core.quotePath=false', 'checkout.workers=0'];
const LONGEST_MS = 30 * 60_000;

export interface GitOptions {
  workTree?: string;
  /** What starts Git, if it is to run confined. */
  command?: string[] | undefined;
  input?: string | Buffer;
  env?: Record<string, string>;
  /** Only then does the user's own Git config count: it holds their credentials, but also filters that a checkout could name. */
  isRemote?: boolean;
  /** Exit codes that are answers. */
  answers?: number[];
  /** `latin1` keeps the bytes of file names that are not UTF-8. */
  encoding?: 'utf8' | 'latin1';
  signal?: AbortSignal | undefined;
}

export class GitFailure extends Ending {
  readonly output: string;

  constructor(command: string, output: string) {
    super('blocked', paragraphs(`\`git ${command}\` failed on this machine.`, fenced(output.trim().slice(-2000))));
    this.output = output;
  }
}

/** Runs no hook and asks nothing. Git is always told where its metadata is, and never looks for it in a checkout. */
export async function runGit(gitDir: string, args: string[], options: GitOptions = {}) {
  const { workTree, command = ['git'], input = '', isRemote, answers = [], encoding = 'utf8', signal } = options;
  signal?.throwIfAborted();
  const inherited = Object.entries(process.env).filter(([name]) => !/^GIT_(DIR|WORK_TREE|INDEX_FILE)$/.test(name));
  const env = {
    ...(isRemote ? Object.fromEntries(inherited) : { GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' }),
    ...{ PATH: searchPath(), LC_ALL: 'C', GIT_TERMINAL_PROMPT: '0', GIT_ALLOW_PROTOCOL: 'ssh:https:http:file' },
    ...{ GIT_DIR: gitDir, GIT_WORK_TREE: workTree, GIT_LITERAL_PATHSPECS: '1', ...options.env },
  };
  const [program = '', ...words] = [...command, ...SETTINGS.flatMap((setting) => ['-c', setting]), ...args];
  // Detached, it has no terminal on which SSH could ask for a passphrase.
  // Not through execa, which takes longer to start Git than most of a task's dozens of commands take to run.
  const child = spawn(program, words, { cwd: workTree ?? gitDir, env, detached: true });
  const stop = () => child.pid && kill(-child.pid, 'SIGTERM');
  const timer = setTimeout(stop, LONGEST_MS);
  signal?.addEventListener('abort', stop);
  const { exitCode, stdout, stderr, failure } = await outputOf(child, input, stop);
  clearTimeout(timer);
  signal?.removeEventListener('abort', stop);
  signal?.throwIfAborted();

  if (exitCode === 0 || answers.includes(exitCode))
    return { exitCode, stdout: stdout.toString(encoding).replace(/\n$/, '') };
  throw new GitFailure(args[0] ?? '', stderr.toString(encoding) || failure);
}

/** The items of output that was asked for with -z. */
export const itemsOf = (stdout: string) => stdout.split('\0').filter(Boolean);
