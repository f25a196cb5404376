import { readdirSync, readFileSync } from 'node:fs';
import { SEALED_COLUMNS } from '@holdpoint/store';
import { codeOf, PASSWORD, signIn, startGitHost, startInstance, TestWorker } from '@holdpoint/test-kit';
import { Webhook } from 'standardwebhooks';
import { afterAll, expect, test } from 'vitest';
import { rotateSecret } from '../../../../packages/api/src/auth/rotate-secret.ts';
import { startReceiver } from '../notifications/receiver.ts';
import { enrol, visit } from '../people/visitor.ts';

const [FIRST, SECOND, THIRD] = ['first', 'second', 'third'].map((word) => word.repeat(8));
const PROVIDER = { provider: 'anthropic', model: 'a-model', baseUrl: '', token: 'sk-of-the-owner' };

// The tests follow one instance through two rotations. Its first server keeps running, with the first secret.
const instance = await startInstance({ secret: FIRST });
const { sql, store } = instance;
const [owner, careful] = await Promise.all([
  instance.addPerson('owner', { admin: true }),
  instance.addPerson('careful'),
]);
const board = await instance.addBoard(owner);
const boardId = board.id;
const host = await startGitHost(board.repo, 'git-token');
afterAll(() => instance[Symbol.asyncDispose]().finally(host[Symbol.asyncDispose]));

const repository = { boardId, repo: host.url, defaultBranch: 'main', token: 'git-token' };
const webhook = { boardId, name: 'Chat', format: 'json', kinds: ['deployed'] };
await owner.api.board.setRepository.mutate(repository);
await owner.api.ai.saveProvider.mutate(PROVIDER);
await owner.api.webhook.add.mutate({ ...webhook, url: `${host.url}/unused` });
const secondFactor = await enrol(instance, careful);

const textColumns = await sql`
  select table_name as "table", column_name as "column" from information_schema.columns
  where table_schema = 'public' and data_type in ('text', 'jsonb', 'ARRAY')`;
const nameOf = ({ table, column }) => `${table}.${column}`;
const KNOWN = SEALED_COLUMNS.map(nameOf).sort();
const sealedValues = () =>
  Promise.all(SEALED_COLUMNS.map(({ table, column }) => sql`select ${sql(column)} from ${sql(table)} order by 1`));

test('rotation knows every column that holds something encrypted', async () => {
  const holding = [];
  for (const { table, column } of textColumns) {
    // A nonce and a tag alone are longer than any hash that is stored.
    const rows = await sql`select from ${sql(table)} where ${sql(column)}::text ~ '[0-9a-f]{80}'`;
    if (rows.length > 0) holding.push(nameOf({ table, column }));
  }
  // A password's hash is that long too.
  expect(holding.sort()).toEqual(['account.password', ...KNOWN]);
  expect(KNOWN).toEqual(
    expect.arrayContaining(textColumns.map(nameOf).filter((name) => /sealed|encrypted/.test(name.split('.')[1]))),
  );
});

test('whoever encrypts something new adds it to SEALED_COLUMNS, and to the instance of this file', () => {
  const uses = ['packages/api', 'apps/server'].flatMap((name) => {
    const src = new URL(`../../../../${name}/src/`, import.meta.url);
    return readdirSync(src, { recursive: true, encoding: 'utf8' })
      .filter((path) => path.endsWith('.ts'))
      .flatMap((path) => {
        const calls = readFileSync(new URL(path, src), 'utf8').match(
          /vault\.seal\(|symmetricEncrypt\(|createCipher|better-auth\/plugins/g,
        );
        return calls?.map(() => path) ?? [];
      });
  });
  expect(uses.sort()).toEqual([
    'ai/save-provider.ts',
    'ai/test-connection.ts',
    'auth/github.ts',
    'auth/providers.ts',
    'auth/second-factor.ts',
    'auth/vault.ts',
    'repository/choose-repository.ts',
    'webhook/add-webhook.ts',
    'webhook/add-webhook.ts',
  ]);
});

test('a wrong secret or one damaged value changes nothing', async () => {
  await expect(rotateSecret(store, THIRD, SECOND)).rejects.toThrow('another secret');

  await sql`update two_factor set backup_codes = reverse(backup_codes)`;
  const before = await sealedValues();
  await expect(rotateSecret(store, FIRST, SECOND)).rejects.toThrow(
    `two_factor.backup_codes is damaged where user_id is ${careful.id}`,
  );
  expect(await sealedValues()).toEqual(before);
  expect(await store.secret.find()).toMatchObject({ generation: 0 });
  expect(await codeOf(owner.api.account.get.query())).toBe('OK');
  await sql`update two_factor set backup_codes = reverse(backup_codes)`;
});

test('a write that meets a rotation waits for it, and is then refused', async () => {
  const waiting = async () =>
    (
      await sql`select from pg_locks join pg_database on oid = database where not granted and datname = current_database()`
    ).length;
  let rotation;
  let write;
  await sql.begin(async (holder) => {
    // The last table that the rotation locks.
    await holder`lock table two_factor in row exclusive mode`;
    rotation = rotateSecret(store, FIRST, SECOND);
    await expect.poll(waiting, { timeout: 4000 }).toBe(1);
    write = codeOf(owner.api.ai.saveProvider.mutate({ ...PROVIDER, token: 'sk-too-late' }));
    await expect.poll(waiting, { timeout: 4000 }).toBe(2);
  });
  expect(await rotation).toMatchObject({ generation: 1, values: SEALED_COLUMNS.length });
  expect(await write).toBe('SERVICE_UNAVAILABLE');
  expect(await codeOf(owner.api.account.get.query())).toBe('UNAUTHORIZED');
  expect(await rotateSecret(store, FIRST, SECOND)).toBeNull();
});

test('a server with the old secret can seal nothing, and cannot start again', async () => {
  const before = await sealedValues();
  const { api } = await signIn(instance.url, owner.email);
  const browser = visit(instance);
  await browser.signIn(owner);
  expect([
    await codeOf(api.board.setRepository.mutate(repository)),
    await codeOf(api.board.create.mutate({ ...repository, name: 'Another' })),
    await codeOf(api.webhook.add.mutate({ ...webhook, url: `${host.url}/unused` })),
  ]).toEqual(Array(3).fill('SERVICE_UNAVAILABLE'));
  expect(await browser.post('two-factor/enable', { password: PASSWORD })).toMatchObject({ status: 503 });
  for (const { table, column } of SEALED_COLUMNS)
    await expect(sql`update ${sql(table)} set ${sql(column)} = 'c0ffee'`).rejects.toThrow('has been rotated');

  expect(await sealedValues()).toEqual(before);
  await expect(instance.addServer()).rejects.toThrow('another secret');
});

test('after two rotations, all that was saved under either secret works', async () => {
  const receiver = await startReceiver();
  const second = await instance.addServer({ secret: SECOND });
  const between = (await signIn(second.url, owner.email)).api;
  const { id: webhookId, secret } = await between.webhook.add.mutate({ ...webhook, url: receiver.url });
  await second[Symbol.asyncDispose]();
  await rotateSecret(store, SECOND, THIRD);

  await using third = await instance.addServer({ secret: THIRD });
  const { api } = await signIn(third.url, owner.email);
  expect(await api.ai.revealToken.mutate()).toEqual({ token: PROVIDER.token });
  expect(await api.board.setRepository.mutate({ ...repository, token: undefined })).toMatchObject({
    repoVerified: true,
  });
  expect(await new TestWorker(third.url, board.worker.id, board.worker.secret).claimAll()).toEqual([]);

  for (const [path, code] of [
    ['verify-totp', secondFactor.code()],
    ['verify-backup-code', secondFactor.backupCodes[0]],
  ]) {
    const browser = visit(third);
    await browser.signIn(careful);
    await browser.post(`two-factor/${path}`, { code });
    expect(await browser.who()).toBe('careful');
  }

  await api.webhook.test.mutate({ boardId, webhookId });
  const [{ raw, headers }] = await receiver.received(1);
  expect(new Webhook(secret).verify(raw, headers)).toMatchObject({ type: 'webhook.test' });
  expect(await sql`select from audit_event where action = 'instance.secret_rotated'`).toHaveLength(2);
});
