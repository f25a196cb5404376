import { expect } from 'vitest';
import { test } from './fixtures.ts';
import { succeeds } from './machine.ts';

const shellcheck = (machine, file, input) =>
  succeeds(machine.exec('shellcheck', [file], { input, env: { PATH: process.env.PATH } }));

test('the served script passes ShellCheck', async ({ machine, server }) => {
  const script = await (await fetch(`${server.url}/release/mai-setup.sh`)).text();
  expect(script).toContain(`server='${server.url}'`);
  expect(await shellcheck(machine, '-', script)).toBe('');
});

test('the launcher passes ShellCheck', async ({ installed }) => {
  expect(await shellcheck(installed, installed.launcher, '')).toBe('');
});
