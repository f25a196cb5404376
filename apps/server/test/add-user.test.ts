import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { addUser, PASSWORD, scratch, signIn, startServer } from './command.ts';

const added = (name) => ({ exitCode: 0, stdout: expect.stringContaining(`${name} <${name}@example.com>`), stderr: '' });

test('a person added with no server running can sign in later, and nothing is left running', async () => {
  const dataDir = scratch();
  expect(await addUser(dataDir, 'ada', { input: `\uFEFF${PASSWORD}\r\n` })).toMatchObject(added('ada'));
  expect(existsSync(join(dataDir, 'postgres/data/postmaster.pid'))).toBe(false);

  const { user } = await signIn((await startServer(dataDir)).url, 'ada');
  expect(user).toMatchObject({ email: 'ada@example.com', emailVerified: true });
});

test('a person added while the server runs can sign in at once, and cannot be added twice', async () => {
  const dataDir = scratch();
  const { url } = await startServer(dataDir);
  expect(await addUser(dataDir, 'ada')).toMatchObject(added('ada'));
  expect(await addUser(dataDir, 'ada')).toMatchObject({ exitCode: 1, stderr: expect.stringMatching(/^[^\n]+\.$/) });
  expect((await signIn(url, 'ada')).user.email).toBe('ada@example.com');
});

test('two can be added at once, on a new folder, while the server is starting', async () => {
  const dataDir = scratch();
  const [ada, bob, { url }] = await Promise.all([
    addUser(dataDir, 'ada'),
    addUser(dataDir, 'bob'),
    startServer(dataDir),
  ]);
  expect([ada, bob]).toMatchObject([added('ada'), added('bob')]);
  for (const name of ['ada', 'bob']) expect((await signIn(url, name)).user.email).toBe(`${name}@example.com`);
});
