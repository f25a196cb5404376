import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newReleaseKey, publicKeyOf } from '@holdpoint/release';
import { expect } from 'vitest';
import { closing, test } from './fixtures.ts';
import { createMachine, eventually, fails, succeeds } from './machine.ts';
import { ARCHIVE, flipped, publish, release } from './releases.ts';

const modeOf = (path) => (statSync(path).mode & 0o777).toString(8);

test('an install with a prefix is its owner’s alone, whatever the umask', async ({ machine, mock }) => {
  const umask = process.umask(0);
  const setup = machine.setUp(mock);
  process.umask(umask);
  await succeeds(setup);
  await machine.startDaemon();
  expect([machine.configFile, machine.socket, machine.launcher].map(modeOf)).toEqual(['600', '600', '755']);
  expect(machine.config()).toMatchObject({
    server_url: mock.url,
    worker_id: 'mock-worker',
    secret: expect.stringMatching(/^[0-9a-f]{64}$/),
    release_key: mock.release.public_key,
  });
  await fails(machine.run(['daemon']), 1, /already listening/);
});

test('setup again keeps the credentials, pins the current key and clears blocked versions', async ({
  joined,
  server,
  board,
  api,
}) => {
  const [before, newKey] = [joined.config(), newReleaseKey()];
  await publish(server, '2.0.0', newKey);
  await eventually(async () => expect((await joined.status()).update_state).toMatch(/2\.0\.0 is blocked/));

  await publish(server, '1.0.0', newKey);
  expect(await succeeds(joined.install(server, []))).not.toMatch(/Approve|Start the daemon/);
  expect(joined.config()).toEqual({ ...before, release_key: publicKeyOf(newKey) });
  expect((await api.worker.list.query({ boardId: board.id })).items).toHaveLength(2);

  await publish(server, '2.0.0', newKey);
  await eventually(async () => expect(await joined.status()).toMatchObject({ version: '2.0.0', state: 'approved' }));
});

test('a machine moves to another board or server only when told to', async ({ installed, mock, elsewhere }) => {
  const before = installed.config();
  await fails(installed.setUp(mock, ['--board', '2']), 1, /belongs to board 1.*--register-again/);
  await fails(installed.setUp(elsewhere), 1, /belongs to board 1.*--register-again/);
  expect([installed.config(), elsewhere.requests]).toEqual([before, []]);

  await succeeds(installed.setUp(mock, ['--board', '2', '--register-again']));
  expect(installed.config().board_id).toBe(2);
  expect(installed.config().secret).not.toBe(before.secret);
});

test('a prefix may hold spaces, quotes and dollar signs', async ({ mirror, server, board, onTestFinished }) => {
  const machine = closing(createMachine(mirror, `it's "my" $HOME \`id\``), { onCleanup: onTestFinished });
  const printed = await succeeds(machine.install(server, ['--board', `${board.id}`]));
  await machine.startDaemon();
  const [, command] = /Check each link: (.*)/.exec(printed);
  await fails(machine.exec('sh', ['-c', command]), 3, /answers you at.*still pending/s);
});

test('what setup refuses leaves nothing behind', async ({ machine, mock, server, mirror, onTestFinished }) => {
  await fails(machine.setUp(server, ['--board', '999999']), 1, /board/i);
  await fails(machine.setUp(mock, ['--board', 'shop']), 2, /whole number/);
  await fails(machine.setUp({ url: `${mock.url}/boards/1` }), 2, /no path/);
  await fails(machine.setUp(mock, ['--board', '1', '--allow-user', 'ada']), 2, /for you alone/);
  const otherKey = ['--board', '1', '--release-key', publicKeyOf(newReleaseKey())];
  await fails(machine.setUp(mock, otherKey), 1, /not the one that --release-key names/);
  // A real release, with another key to pin.
  const realKey = ['--board', '1', '--release-key', mock.release.public_key];
  mock.release.public_key = otherKey.at(-1);
  await fails(machine.setUp(mock, realKey), 1, /not the one that --release-key names/);
  await fails(machine.setUp(mock), 1, /signature is bad/);
  mock.release = { ...release('1.0.0'), archive: flipped(ARCHIVE) };
  await fails(machine.setUp(mock), 1, /wrong checksum/);
  expect([existsSync(machine.prefix), mock.requestsTo('/mai/worker/register')]).toEqual([false, []]);

  const deep = closing(createMachine(mirror, 'deep'.repeat(30)), { onCleanup: onTestFinished });
  await fails(deep.setUp(mock), 2, /shorter --prefix/);
});

test('a prefix that cannot be made leaves no machine waiting on the board', async ({ machine, mock }) => {
  mkdirSync(machine.prefix);
  writeFileSync(join(machine.prefix, 'opt'), '');
  await fails(machine.setUp(mock), 1, /ENOTDIR/);
  expect(mock.requestsTo('/mai/worker/register')).toEqual([]);
});

test('a damaged worker.json is named but never quoted, and registering again mends it', async ({ installed, mock }) => {
  const { secret } = installed.config();
  writeFileSync(installed.configFile, `{"secret": "${secret}",`);
  const daemon = installed.run(['daemon']);
  await fails(daemon, 1, /worker\.json is damaged.*--register-again/);
  expect((await daemon).all).not.toContain(secret);
  await succeeds(installed.setUp(mock, ['--board', '1', '--register-again']));
  await installed.startDaemon();
});

test('uninstall ends the daemon, and leaves only what was there', async ({ machine, mock }) => {
  const listing = () => readdirSync(machine.prefix, { recursive: true }).sort();
  for (const folder of ['bin', 'etc']) {
    mkdirSync(join(machine.prefix, folder), { recursive: true });
    writeFileSync(join(machine.prefix, folder, 'mine'), 'mine');
  }
  const before = listing();
  await succeeds(machine.setUp(mock));
  const daemon = await machine.startDaemon();

  expect(await succeeds(machine.run(['uninstall']))).toMatch(/Revoke the machine/);
  expect((await daemon.ended()).exitCode).toBe(0);
  expect(listing()).toEqual(before);
});

test('another program named mai_node is neither replaced nor removed', async ({ machine, mock }) => {
  mkdirSync(join(machine.prefix, 'bin'), { recursive: true });
  writeFileSync(machine.launcher, 'not ours');
  expect(await succeeds(machine.setUp(mock))).toContain('is another program, and was left alone');
  await succeeds(machine.exec(join(machine.prefix, 'opt/vooo-mai/mai_node'), ['uninstall']));
  expect(readFileSync(machine.launcher, 'utf8')).toBe('not ours');
});
