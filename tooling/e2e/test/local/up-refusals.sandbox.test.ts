import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newComputer } from './command.ts';
import { addProject, UP_LINK, up } from './project.ts';

async function expectRefusal({ child }, words) {
  const { exitCode, stderr } = await child;
  expect([exitCode, stderr]).toEqual([1, expect.stringMatching(words)]);
  expect(stderr).not.toMatch(/^\s+at /m);
}

test('outside a repository, or with no remote that it can use, it says what to do', async () => {
  const computer = newComputer();
  await expectRefusal(up(computer, computer.home), /inside the Git repository/);
  const { checkout } = await addProject(computer);
  await computer.git(checkout, 'remote', 'set-url', 'origin', 'https://ada:hunter2@127.0.0.1/team/shop.git');
  await expectRefusal(up(computer, checkout), /^(?!.*hunter2).*credential helper/s);
  await computer.git(checkout, 'remote', 'remove', 'origin');
  await expectRefusal(up(computer, checkout), /no remote.*git remote add origin/);
  await computer.git(checkout, 'remote', 'add', 'mine', '../missing.git');
  await expectRefusal(up(computer, checkout), /Cannot read \/.*home\/missing\.git/);
  await computer.git(computer.home, 'init', '--bare', 'missing.git');
  await expectRefusal(up(computer, checkout), /no default branch/);
});

test('with no agent, sandbox, port or room for a socket, it leaves the remote as it was', async () => {
  const computer = newComputer();
  const { checkout, branches } = await addProject(computer);
  await expectRefusal(up(computer, checkout, ['--data', join(computer.folder, 'x'.repeat(70))]), /too long.*--data/);

  await using taken = createServer().listen(0, '127.0.0.1');
  await once(taken, 'listening');
  await expectRefusal(up(computer, checkout, ['--port', String(taken.address().port)]), /already in use.*--port/);
  await expectRefusal(up(computer, checkout, ['--agent', 'cluade']), /--agent takes one of claude/);
  const PATH = process.env.PATH.split(':')
    .filter((folder) => !existsSync(join(folder, 'codex-acp')))
    .join(':');
  await expectRefusal(up(computer, checkout, ['--agent', 'codex'], { PATH }), /^Codex .*npm install/);

  computer.addProgram('bwrap', 'echo "bwrap: No permissions to create a new namespace" >&2; exit 1');
  await expectRefusal(up(computer, checkout), /sandbox/);
  expect(await branches()).toBe('main');
});

test('a data folder serves one at a time', async () => {
  const computer = newComputer();
  const { checkout } = await addProject(computer);
  await up(computer, checkout).prints(UP_LINK);
  await expectRefusal(up(computer, checkout), /Another Holdpoint is using the data folder/);
});
