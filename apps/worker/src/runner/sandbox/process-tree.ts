import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { createInterface } from 'node:readline';
import type { Duplex, Readable, Writable } from 'node:stream';
import { execa } from 'execa';
import { wait } from '../wait.ts';

/**
 * Runs its arguments, reports their exit code on descriptor 3, and stays until that closes: so what they left running
 * lives as long as the runner wants, and no longer than the runner. `cat` gives them a real pipe, since programs cannot
 * open /dev/stdout on a socket.
 */
const KEEPER = `{ read -r _ <&3; kill -s KILL 0; } </dev/null >/dev/null 2>&1 &
{ "$@" 3<&-; echo $? >&3; } | cat 3<&-
echo drained >&3
wait`;

/** A child in the background can keep the pipe open for ever. */
const DRAIN_MS = 200;

export interface ProcessTree {
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
  /** Of the command itself, once its output is in. Undefined if it was killed or never started. */
  exitCode: Promise<number | undefined>;
  /** Ends the command and all that it started. */
  end(): Promise<void>;
}

/** `sandbox` is the words that confine it, if any. */
export function startTree(sandbox: string[], script: string, cwd: string, env: Record<string, string>): ProcessTree {
  const [program = '', ...args] = [...sandbox, '/bin/sh', '-c', KEEPER, 'sh', '/bin/sh', '-ec', script];
  const mark = randomUUID();
  const stdio = ['pipe', 'pipe', 'pipe', 'pipe'] satisfies 'pipe'[];
  const child = spawn(program, args, { cwd, env: { ...env, HOLDPOINT_TREE: mark }, stdio, detached: true });
  const control = child.stdio[3] as Duplex;
  const streams = [child.stdin, child.stdout, child.stderr, control];
  for (const stream of streams) stream.on('error', () => {});
  const closed = new Promise((resolve) => child.on('close', resolve).on('error', resolve));
  const lines = createInterface(control)
    .on('error', () => {})
    [Symbol.asyncIterator]();

  async function readExitCode(): Promise<number | undefined> {
    const { value } = await lines.next();
    await Promise.race([lines.next(), wait(DRAIN_MS)]);
    return /^\d+$/.test(value) ? Number(value) : undefined;
  }

  async function end(): Promise<void> {
    if (child.pid) kill(-child.pid);
    // Bubblewrap's namespace ends with it. Elsewhere a process can leave the group.
    if (program !== 'bwrap') await killMarked(mark);
    await Promise.race([closed, wait(1000)]);
    for (const stream of streams) stream.destroy();
  }

  let ending: Promise<void> | undefined;
  const { stdin, stdout, stderr } = child;
  return { stdin, stdout, stderr, exitCode: readExitCode().catch(() => undefined), end: () => (ending ??= end()) };
}

export function kill(pid: number, signal: NodeJS.Signals = 'SIGKILL'): void {
  try {
    process.kill(pid, signal);
  } catch {
    // It has ended already.
  }
}

async function killMarked(mark: string): Promise<void> {
  const { stdout = '' } = await execa('ps', ['axeww', '-o', 'pid=,command='], { reject: false });
  for (const line of stdout.split('\n')) if (line.includes(`HOLDPOINT_TREE=${mark}`)) kill(Number.parseInt(line, 10));
}
