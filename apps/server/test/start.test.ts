import { once } from 'node:events';
import { chownSync, cpSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { startCluster } from '@holdpoint/store/cluster';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { addUser, DIST, scratch, signIn, startServer } from './command.ts';

const lockFile = (dataDir) => join(dataDir, 'postgres/data/postmaster.pid');
const postmasterPid = (dataDir) => Number.parseInt(readFileSync(lockFile(dataDir), 'utf8'), 10);

/** The living processes of PostgreSQL's process group, which includes the shell that tethers it. */
async function processesOf(group) {
  const { stdout } = await execa('ps', ['-A', '-o', 'pgid=,stat=']);
  return stdout.split('\n').filter((line) => Number.parseInt(line, 10) === group && !line.includes('Z'));
}

test('a first start makes a private data folder, and offers the set-up link until there is a user', async () => {
  const dataDir = join(scratch(), 'my data');
  const first = await startServer(dataDir);
  expect((await fetch(`${first.url}/readyz`)).status).toBe(200);
  expect(first.banner).toContain(dataDir);
  expect(first.banner).toContain(`works once:\n  ${first.url}/`);
  expect(statSync(dataDir).mode & 0o777).toBe(0o700);
  expect(statSync(join(dataDir, 'secret')).mode & 0o777).toBe(0o600);

  await addUser(dataDir, 'ada', { flags: ['--admin'] });
  first.child.kill('SIGTERM');
  expect((await first.child).exitCode).toBe(0);
  expect(existsSync(lockFile(dataDir))).toBe(false);
  expect((await startServer(dataDir)).banner).not.toContain('works once');
});

test('Ctrl-C, which signals the whole process group, stops the server and then PostgreSQL', async () => {
  const dataDir = scratch();
  const { child } = await startServer(dataDir, { detached: true, env: { HOLDPOINT_LOG_LEVEL: 'warn' } });
  const group = postmasterPid(dataDir);
  process.kill(-child.pid, 'SIGINT');

  expect(await child).toMatchObject({ exitCode: 0, stderr: '' });
  expect(await processesOf(group)).toEqual([]);
});

test('kill -9 leaves no PostgreSQL behind, and the next start finds all that was acknowledged', async () => {
  const dataDir = scratch();
  await addUser(dataDir, 'ada');
  const first = await startServer(dataDir);
  const group = postmasterPid(dataDir);
  expect(await processesOf(group)).not.toEqual([]);
  const before = await signIn(first.url, 'ada');
  await before.call('account.acceptTerms', {});
  const { id: boardId } = await before.call('board.create', { name: 'Kept' });
  const { id: topicId } = await before.call('topic.create', { boardId, title: 'Kept', content: 'Kept.' });
  const { postId } = await before.call('topic.post', { topicId, content: 'The last word.' });

  first.child.kill('SIGKILL');
  await expect.poll(() => processesOf(group), { timeout: 30_000 }).toEqual([]);

  const after = await signIn((await startServer(dataDir)).url, 'ada');
  expect(await after.call(`topic.get?input=${JSON.stringify({ topicId })}`)).toMatchObject({ lastPostId: postId });
});

test('a start straight after kill -9 waits for the old PostgreSQL to leave', async () => {
  const dataDir = scratch();
  (await startServer(dataDir)).child.kill('SIGKILL');
  expect((await fetch(`${(await startServer(dataDir)).url}/readyz`)).status).toBe(200);
});

test('a server whose PostgreSQL dies says so and fails', async () => {
  const dataDir = scratch();
  const { child } = await startServer(dataDir);
  process.kill(postmasterPid(dataDir), 'SIGKILL');
  expect(await child).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('PostgreSQL stopped unexpectedly'),
  });
});

test('two servers share a DATABASE_URL and a secret, and make no data folder', async () => {
  const cluster = await startCluster(scratch(), { say() {} });
  const socket = join(cluster.connection.host, `.s.PGSQL.${cluster.connection.port}`);
  const proxy = createServer((client) => pipeline(client, connect(socket), client, () => {})).listen(0, '127.0.0.1');
  onTestFinished(() => cluster.stop().then(() => void proxy.close()));
  await once(proxy, 'listening');
  const DATABASE_URL = `postgres://holdpoint@127.0.0.1:${proxy.address().port}/postgres`;
  const options = { env: { DATABASE_URL, HOLDPOINT_SECRET: 's'.repeat(32) } };
  const dataDir = join(scratch(), 'unused');

  const servers = await Promise.all([startServer(dataDir, options), startServer(dataDir, options)]);
  await addUser(dataDir, 'ada', options);
  for (const { url } of servers) expect((await signIn(url, 'ada')).user.email).toBe('ada@example.com');
  expect(existsSync(dataDir)).toBe(false);
});

test('an ordinary user can start it', async () => {
  const home = scratch();
  // Root plays one, with copies of the command and of Node, since neither need be readable by others.
  const account = process.getuid() === 0 ? { uid: 65_534, gid: 65_534 } : {};
  chownSync(home, account.uid ?? -1, account.gid ?? -1);
  cpSync(DIST, join(home, 'dist'), { recursive: true });
  writeFileSync(join(home, 'package.json'), '{ "type": "module" }');
  const isNodeHidden = (await execa(process.execPath, ['--version'], { ...account, cwd: home, reject: false })).failed;
  if (isNodeHidden) cpSync(process.execPath, join(home, 'node'));
  const command = [isNodeHidden ? join(home, 'node') : process.execPath, join(home, 'dist/main.js')];
  const options = { ...account, command, cwd: home, env: { HOME: home } };

  const { url } = await startServer(join(home, 'data'), options);
  expect((await addUser(join(home, 'data'), 'ada', options)).exitCode).toBe(0);
  expect((await signIn(url, 'ada')).user.email).toBe('ada@example.com');
  expect(statSync(join(home, 'data/postgres')).uid).toBe(account.uid ?? process.getuid());
});
