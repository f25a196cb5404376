import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';

const MOST_MB = 100;

/**
 * Gives a process its input and waits for its end, which `stop` brings about if it prints too much. The exit code is -1
 * if it did not run to its own end, and `failure` then says why.
 */
export async function outputOf(child: ChildProcessWithoutNullStreams, input: string | Buffer, stop: () => void) {
  const [stdout, stderr]: [Buffer[], Buffer[]] = [[], []];
  let room = MOST_MB * 1e6;
  const keepIn = (chunks: Buffer[]) => (chunk: Buffer) => {
    room -= chunk.length;
    if (room >= 0) chunks.push(chunk);
    else stop();
  };
  const ended = (exitCode: number, failure: string) => ({
    exitCode,
    failure,
    stdout: Buffer.concat(stdout),
    stderr: Buffer.concat(stderr),
  });

  try {
    await once(child, 'spawn');
  } catch (error) {
    return ended(-1, `It could not be started: ${(error as Error).message}.`);
  }
  child.stdout.on('data', keepIn(stdout));
  child.stderr.on('data', keepIn(stderr));
  // It may end without reading its input.
  child.stdin.on('error', () => {}).end(input);
  const [exitCode, signal] = await once(child, 'close');
  if (room < 0) return ended(-1, `It printed more than ${MOST_MB} MB.`);
  return ended(exitCode ?? -1, signal ? `It was ended by ${signal}.` : `It exited with ${exitCode}.`);
}
