import { mkdtemp, realpath } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';

/** The kernel closes standard input however we end. The second try is for a compiler that was still writing. */
const SWEEPER = 'read -r _; command -p rm -rf -- "$1" || { command -p sleep 1; command -p rm -rf -- "$1"; }';

/** A private folder that goes when it is disposed of, or when this process dies, even of `kill -9`. */
export async function scratchFolder(): Promise<{ path: string } & AsyncDisposable> {
  const path = await realpath(await mkdtemp(join(tmpdir(), 'holdpoint-build-')));
  const sweeper = execa('/bin/sh', ['-c', SWEEPER, 'sh', path], {
    extendEnv: false,
    cwd: '/',
    stdout: 'ignore',
    stderr: 'ignore',
    detached: true,
    reject: false,
  });
  return {
    path,
    async [Symbol.asyncDispose]() {
      sweeper.stdin.end();
      await sweeper;
    },
  };
}
