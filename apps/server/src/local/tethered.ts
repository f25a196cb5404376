import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/**
 * Becomes the program, leaving behind a watcher that ends its process group once standard input closes: gently, and after
 * five seconds by force. The kernel closes that however we end, so not even `kill -9` leaves an orphan.
 */
const TETHER = `exec 4<&0
(
  read -r _ <&4
  kill -TERM $$
  for _ in $(seq 50); do kill -0 $$ || break; sleep 0.1; done
  kill -KILL -$$
) >/dev/null 2>&1 &
exec "$@" </dev/null 4<&-`;

interface Options {
  env: NodeJS.ProcessEnv;
  cwd: string;
  onLine(line: string, stream: 'stdout' | 'stderr'): void;
}

/** Starts a program that cannot outlive this process. It has no terminal, so it can ask nothing and gets no Ctrl-C. */
export function startTethered(command: string[], { env, cwd, onLine }: Options) {
  const child = spawn('/bin/sh', ['-c', TETHER, 'sh', ...command], { env, cwd, detached: true });
  for (const stream of ['stdout', 'stderr'] as const) {
    createInterface(child[stream]).on('line', (line) => onLine(line, stream));
  }
  const exited = once(child, 'close').then(([code, signal]) => ({
    isOk: code === 0,
    how: signal ?? `exit code ${code}`,
  }));
  return {
    exited,
    async stop(): Promise<void> {
      child.stdin.destroy();
      await exited;
    },
  };
}
