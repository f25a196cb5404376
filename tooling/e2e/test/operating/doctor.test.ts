import { chmodSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { examineDatabase } from '@holdpoint/store';
import { createDatabase, startInstance } from '@holdpoint/test-kit';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { checkProxy } from '../../../../apps/server/src/doctor/check-address.ts';
import { checkDatabase } from '../../../../apps/server/src/doctor/check-database.ts';
import { checkDisk } from '../../../../apps/server/src/doctor/check-disk.ts';
import { checkSeals } from '../../../../apps/server/src/doctor/check-seals.ts';
import { examine } from '../../../../apps/server/src/doctor/examine.ts';
import { startMailServer } from '../agents/mail-server.ts';

const secret = 's'.repeat(32);
const instance = await startInstance({ secret });
afterAll(instance[Symbol.asyncDispose]);
const { sql, folder, database } = instance;

const urlOf = ({ username, host, database }) => `postgres://${username}@${encodeURIComponent(host)}/${database}`;

/** The findings by their check. */
async function doctor(env = {}) {
  const flags = { data: folder, port: new URL(instance.url).port };
  const findings = await examine(flags, { DATABASE_URL: urlOf(database.connection), HOLDPOINT_SECRET: secret, ...env });
  return Object.fromEntries(findings.map(({ check, ...finding }) => [check, finding]));
}

const bad = (status, found, advice) => ({
  status,
  found: expect.stringContaining(found),
  advice: expect.stringContaining(advice),
});

test('a sound instance passes', async () => {
  const findings = await doctor({ HOLDPOINT_URL: instance.url });
  const checks = 'settings database schema transactions clock secret outbox audit server address proxy mail git';
  for (const check of checks.split(' ')) expect(findings[check], check).toMatchObject({ status: 'ok' });
});

test('it migrates nothing and creates nothing', async () => {
  await using empty = await createDatabase();
  expect((await doctor({ DATABASE_URL: urlOf(empty.connection) })).schema).toEqual(bad('warning', 'none', 'start'));
  expect(await empty.sql`select from pg_tables where schemaname = 'public'`).toHaveLength(0);

  expect((await doctor({ DATABASE_URL: '' })).database).toEqual(bad('warning', folder, '--data'));
  expect(readdirSync(folder)).toEqual([]);
});

test('a bad setting, or a database that is not there, is a finding', async () => {
  expect(await doctor({ HOLDPOINT_URL: 'holdpoint' })).toEqual({ settings: bad('problem', '', 'Set HOLDPOINT_URL') });
  expect(await doctor({ DATABASE_URL: urlOf({ ...database.connection, database: 'gone' }) })).toMatchObject({
    database: bad('problem', '"gone" does not exist', 'DATABASE_URL'),
    git: { status: 'ok' },
  });
});

test('the secret is compared, from the variable or the file', async () => {
  const fromFile = async () => (await doctor({ HOLDPOINT_SECRET: '' })).secret;
  expect((await doctor({ HOLDPOINT_SECRET: 'x'.repeat(32) })).secret).toEqual(bad('problem', 'is not', 'set up with'));
  expect(await fromFile()).toEqual(bad('problem', 'There is no', 'backup'));
  writeFileSync(join(folder, 'secret'), secret);
  chmodSync(join(folder, 'secret'), 0o644);
  expect(await fromFile()).toEqual(bad('warning', 'Other users', '0600'));
});

test('commits that are not durable, a newer schema, a wrong clock and a stuck outbox are found', async () => {
  await sql`alter database ${sql(database.connection.database)} set synchronous_commit = off`;
  await sql`insert into delivery (person_id, type, kind, at, due_at) values (1, '', '', now(), now() - interval '1 hour')`;
  expect(checkDatabase(await examineDatabase(database.connection))).toContainEqual({
    check: 'durability',
    ...bad('problem', 'synchronous_commit is off', '= on'),
  });
  expect((await doctor()).outbox).toEqual(bad('warning', 'mail wait to be sent: 1, the oldest for 60 min', 'SMTP'));

  await sql`insert into holdpoint_migration values (9999, 'from the future')`;
  const now = Date.now;
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => now() - 600_000);
  expect(await doctor().finally(() => clock.mockRestore())).toMatchObject({
    schema: bad('problem', '9999', 'Upgrade'),
    clock: bad('problem', '10 min behind', 'ntp'),
  });
  await sql`delete from holdpoint_migration where version = 9999`;
});

test('events that stay unsealed are found', async () => {
  await instance.restart(async () => {
    await sql`delete from audit_seal`;
    await sql`update audit_event set at = now() - interval '1 hour'`;
    expect(checkSeals((await examineDatabase(database.connection)).backlog)).toMatchObject(
      bad('warning', '60 min', 'audit seal'),
    );
  });
});

test('a transaction that stays open is named', async () => {
  const [facts, { pid }] = await sql.begin(async (open) => {
    const [session] = await open`select pg_backend_pid() as pid`;
    // One of the server's own may be older, for a moment.
    await expect.poll(async () => (await examineDatabase(database.connection)).oldestTransaction.pid).toBe(session.pid);
    return [await examineDatabase(database.connection), session];
  });
  facts.oldestTransaction.seconds += 3600;
  expect(checkDatabase(facts)).toContainEqual({
    check: 'transactions',
    ...bad('warning', '60 min', `pg_terminate_backend(${pid})`),
  });
});

test('it signs in to the mail server, and never prints the password', async () => {
  const server = await startMailServer();
  onTestFinished(server.close);
  const mail = async (url) =>
    (await doctor({ HOLDPOINT_SMTP_URL: url, HOLDPOINT_MAIL_FROM: 'a@example.com', HOLDPOINT_URL: instance.url })).mail;
  expect(await mail(server.smtpUrl)).toMatchObject({ status: 'ok' });
  const refused = await mail(server.smtpUrl.replace('@127', 'hunter2@127'));
  expect(refused).toEqual(bad('problem', 'Wrong password', 'user and password'));
  expect(JSON.stringify(refused)).not.toContain('hunter2');
});

test('an address that leads nowhere, missing programs and a small disk are found', async () => {
  await using leaving = await instance.addServer();
  await leaving.drain(0);
  vi.stubEnv('PATH', folder);
  expect(await doctor({ HOLDPOINT_URL: leaving.url }).finally(vi.unstubAllEnvs)).toMatchObject({
    address: bad('warning', 'HTTP 503', instance.url),
    git: bad('problem', 'not on PATH', 'Install'),
    compilers: bad('warning', 'None', 'platformio'),
  });
  expect(await checkDisk(folder, 'the database', 1e15)).toMatchObject({
    advice: 'Make room for at least 1000001.0 GB.',
  });
});

test.each([
  [{ host: '127.0.0.1' }, undefined],
  [{ host: '0.0.0.0' }, 'TLS'],
  [{ host: '::1', publicUrl: 'http://holdpoint.example' }, 'TLS'],
  [{ host: '::1', trustProxy: ['::1'] }, 'HOLDPOINT_URL'],
  [{ host: '::1', publicUrl: 'https://holdpoint.example' }, 'HOLDPOINT_TRUST_PROXY'],
  [{ host: '::', publicUrl: 'https://holdpoint.example', trustProxy: ['::1'] }, undefined],
])('the advice for %j is %s', (settings, advice) => {
  expect(checkProxy(settings).advice).toEqual(advice && expect.stringContaining(advice));
});
