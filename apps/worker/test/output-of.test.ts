import { spawn } from 'node:child_process';
import { expect, test } from 'vitest';
import { outputOf } from '../src/runner/git/output-of.ts';

async function run([program, ...args], input = '') {
  const child = spawn(program, args);
  const { stdout, stderr, ...ending } = await outputOf(child, input, () => child.kill());
  return { ...ending, stdout: String(stdout.subarray(0, 20)), stderr: String(stderr) };
}

test('output, errors and the exit code are kept apart', async () => {
  const result = await run(['sh', '-c', 'cat; echo no >&2; exit 3'], 'yes');
  expect(result).toEqual({ exitCode: 3, failure: 'It exited with 3.', stdout: 'yes', stderr: 'no\n' });
});

test('input that is not read does no harm', async () => {
  expect(await run(['true'], Buffer.alloc(4e6))).toMatchObject({ exitCode: 0 });
});

test.for([
  [/could not be started.*ENOENT/, ['no-such-program']],
  [/ended by SIGKILL/, ['sh', '-c', 'kill -9 $$']],
  [/more than 100 MB/, ['cat', '/dev/zero']],
])('a process that did not run to its end says why: %s', async ([reason, command]) => {
  expect(await run(command)).toMatchObject({ exitCode: -1, failure: expect.stringMatching(reason) });
});
