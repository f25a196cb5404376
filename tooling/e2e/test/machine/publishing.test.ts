import { createPrivateKey } from 'node:crypto';
import { existsSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { publicKeyOf } from '@holdpoint/release';
import { signIn, startInstance } from '@holdpoint/test-kit';
import { expect } from 'vitest';
import { offerUnpublished } from '../../../../apps/server/src/release/bundled-release.ts';
import { addUser, holdpoint, PASSWORD, scratch, startServer } from '../../../../apps/server/test/command.ts';
import { test } from './fixtures.ts';
import { approve, eventually, fails, succeeds } from './machine.ts';
import { ARCHIVE, publish } from './releases.ts';

const offerOf = async ({ url }) => (await (await fetch(`${url}/mai/node/release?os=linux&arch=x64`)).json()).release;

test('an unpublished release is signed once for all servers, and is never an update', async ({ machine }) => {
  await using first = await startInstance();
  await using second = await first.addServer();
  await Promise.all([first, second].map(({ store }) => offerUnpublished(store, ARCHIVE, '1.0.0')));
  const offer = await offerOf(first);
  await offerUnpublished(second.store, ARCHIVE, '1.0.0');
  expect([offer.published, await offerOf(second)]).toEqual([0, offer]);
  expect(await first.sql`select 1 from node_release`).toHaveLength(1);

  const board = await first.addBoard(await first.addPerson('owner', { admin: true }));
  await succeeds(machine.install(second, ['--board', `${board.id}`]));
  await offerUnpublished(first.store, ARCHIVE, '2.0.0');
  const daemon = await machine.startDaemon();
  await eventually(() => expect(daemon.log()).toContain('Updates: to update, run setup again'));
  expect((await machine.status()).version).toBe('1.0.0');

  await offerUnpublished(first.store, ARCHIVE, '1.0.0');
  expect(await offerOf(first), 'a server that was rolled back offers its own again').toEqual(offer);

  await publish(first, '3.0.0');
  await offerUnpublished(first.store, ARCHIVE, '4.0.0');
  expect(await offerOf(second)).toMatchObject({ version: '3.0.0', published: 1 });
});

test('keygen keeps the key private, out of the data folder, and never overwrites one', async () => {
  const [dataDir, safe] = [scratch(), scratch()];
  const keygen = (file) => holdpoint(['release', 'keygen', '--out', file, '--data', dataDir], { all: true });
  const file = join(safe, 'release.key');
  const printed = await succeeds(keygen(file));
  const key = readFileSync(file, 'utf8');
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(printed).toContain(publicKeyOf(createPrivateKey(key)));
  expect(printed).not.toContain(key.split('\n')[1]);

  await fails(keygen(file), 1, /it exists/);
  symlinkSync(dataDir, join(safe, 'link'));
  await fails(keygen(join(safe, 'link/release.key')), 1, /must not be in the data folder/);
  expect([readFileSync(file, 'utf8'), existsSync(join(dataDir, 'release.key'))]).toEqual([key, false]);
});

test('what the operator publishes reaches machines and board settings, and the key reaches nothing', async ({
  machine,
}) => {
  const [dataDir, keyFile, otherKeyFile] = ['data', 'release.key', 'other.key'].map((name) => join(scratch(), name));
  const release = (args, options) => holdpoint(['release', ...args, '--data', dataDir], { all: true, ...options });
  const keygens = [keyFile, otherKeyFile].map((file) => succeeds(release(['keygen', '--out', file])));
  await Promise.all(keygens);
  await fails(release(['publish', '--key', keyFile]), 1, /There is no instance in/);
  const server = await startServer(dataDir);
  await Promise.all([addUser(dataDir, 'ada'), succeeds(release(['publish', '--key', keyFile]))]);
  const { api } = await signIn(server.url, 'ada@example.com', PASSWORD);
  await api.account.acceptTerms.mutate({});
  const { id: boardId } = await api.board.create.mutate({ name: 'Shop' });
  await approve(api, await succeeds(machine.install(server, ['--board', `${boardId}`])));
  await machine.startDaemon();
  const shows = (fields) =>
    eventually(async () => expect((await api.worker.list.query({ boardId })).items).toMatchObject([fields]));

  const pem = readFileSync(keyFile, 'utf8');
  await succeeds(release(['publish', '--key', '-', '--as', '90.0.0'], { input: pem.replaceAll('\n', '\r\n') }));
  await shows({ version: '90.0.0', updateState: 'up to date', lastSeenAt: expect.anything() });

  const withOtherKey = ['publish', '--key', otherKeyFile, '--as', '91.0.0'];
  await fails(release(withOtherKey), 1, /pinned another key/);
  await succeeds(release([...withOtherKey, '--new-key']));
  await shows({ version: '90.0.0', updateState: '91.0.0 is blocked: its signature is bad' });
  await fails(machine.run(['doctor']), 1, /FAIL {2}Updates: 91\.0\.0 is blocked/);

  // The database's files and its log are in the data folder. Finding the public half shows that the search can see them.
  const key = createPrivateKey(pem);
  const { d } = key.export({ format: 'jwk' });
  const search = async (...texts) => {
    const patterns = join(machine.folder, 'patterns');
    writeFileSync(patterns, texts.join('\n'));
    return (await machine.exec('grep', ['-rlFf', patterns, dataDir])).stdout;
  };
  expect(await search(publicKeyOf(key))).not.toBe('');
  expect(await search(pem.split('\n')[1], d, Buffer.from(d, 'base64url').toString('hex'))).toBe('');
});
