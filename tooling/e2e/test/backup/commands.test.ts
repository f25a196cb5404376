import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openBackup } from '@holdpoint/store/backup';
import { createDatabase, signIn } from '@holdpoint/test-kit';
import { expect, test } from 'vitest';
import { holdpoint, scratch, startServer } from '../../../../apps/server/test/command.ts';
import { tablesOf } from './restoring.ts';

const STORED = join(import.meta.dirname, 'instances/0.2.0');
const known = JSON.parse(readFileSync(`${STORED}.json`, 'utf8'));

const secretIn = (dataDir) => readFileSync(join(dataDir, 'secret'), 'utf8').trim();
const refusal = (message) => ({ exitCode: 1, stdout: '', stderr: expect.stringMatching(message) });

/** What names a database of the test cluster to a command, as an outside one. */
const outside = ({ connection: { host, username, database } }) => ({
  DATABASE_URL: `postgres:///${database}`,
  PGHOST: host,
  PGUSER: username,
});

test('an old instance is restored, backed up before its upgrade, and moved to an outside database', async () => {
  const dataDir = scratch();
  const first = await holdpoint(['restore', `${STORED}.backup`, '--data', dataDir, '--keep-schema']);
  expect(first).toMatchObject({ exitCode: 0, stderr: expect.stringContaining('is undone, revocations too') });
  expect(first.stdout).toMatch(/Boards paused: +2\n/);
  const secret = secretIn(dataDir);
  expect(first.stdout + first.stderr).not.toContain(secret);

  const backups = join(dataDir, 'backups');
  mkdirSync(backups);
  const earlier = ['schema-0004.backup', 'schema-0008.backup', 'schema-0009.backup', 'schema-0012.backup.0a1b.partial'];
  for (const name of [...earlier, 'mine.backup']) writeFileSync(join(backups, name), '');

  // Neither a daily seal nor a start without a backup migrates: the backup that follows is still of the old schema.
  expect(await holdpoint(['audit', 'seal', '--data', dataDir])).toMatchObject(refusal(/does not migrate/));
  const withAnother = { env: { HOLDPOINT_SECRET: 'x'.repeat(32) } };
  expect(await holdpoint(['start', '--data', dataDir], withAnother)).toMatchObject(refusal(/needs the secret/));
  const { url } = await startServer(dataDir);
  const { api } = await signIn(url, known.owner.email, known.owner.password);
  expect(await api.ai.revealToken.mutate()).toEqual({ token: known.saved.aiToken });
  expect(readdirSync(backups)).toEqual([
    'mine.backup',
    'schema-0008.backup',
    'schema-0009.backup',
    'schema-0012.backup',
  ]);
  await using automatic = await openBackup(join(backups, 'schema-0012.backup'));
  expect(automatic).toMatchObject({ header: { schema: 12 }, secret });

  const file = join(scratch(), 'backup');
  expect(await holdpoint(['backup', file, '--data', dataDir])).toMatchObject({ exitCode: 0, stderr: '' });
  expect(statSync(file).mode & 0o777).toBe(0o600);

  await using database = await createDatabase();
  const newDir = scratch();
  const restore = (env) => holdpoint(['restore', file, '--data', newDir], { env: { ...outside(database), ...env } });
  expect(await restore(withAnother.env)).toMatchObject(refusal(/HOLDPOINT_SECRET is not the backup's secret/));
  writeFileSync(join(newDir, 'secret'), 'x'.repeat(32));
  expect(await restore()).toMatchObject(refusal(/holds another secret/));
  expect(await tablesOf(database)).toEqual([]);

  rmSync(join(newDir, 'secret'));
  expect(await restore()).toMatchObject({ exitCode: 0 });
  expect([readdirSync(newDir), secretIn(newDir)]).toEqual([['secret'], secret]);
  expect(statSync(join(newDir, 'secret')).mode & 0o777).toBe(0o600);
  expect(await database.sql`select from topic`).toHaveLength(known.topics.length);

  // A secret that was made here would later be in the way of the right one.
  const wrongDir = scratch();
  const started = await holdpoint(['start', '--data', wrongDir], { env: outside(database) });
  expect(started).toMatchObject(refusal(/has a secret, and there is no .*HOLDPOINT_SECRET/));
  expect(readdirSync(wrongDir)).toEqual([]);
});

test('no command succeeds on a mistyped folder or an empty database, or makes an instance there', async () => {
  await using database = await createDatabase();
  const dataDir = join(scratch(), 'data');
  const results = await Promise.all([
    holdpoint(['hold', '--data', dataDir]),
    holdpoint(['audit', 'verify', '--data', dataDir], { env: outside(database) }),
  ]);
  expect(results).toMatchObject([refusal(/no instance in .*data:/), refusal(/no instance in the database at/)]);
  expect([existsSync(dataDir), await tablesOf(database)]).toEqual([false, []]);
});

test('neither a cut-off backup nor a mistyped folder makes a data folder', async () => {
  const [file, dataDir] = ['backup', 'data'].map((name) => join(scratch(), name));
  writeFileSync(file, readFileSync(`${STORED}.backup`).subarray(0, -1));
  expect(await holdpoint(['restore', file, '--data', dataDir])).toMatchObject(refusal(/is cut off or altered/));
  expect(await holdpoint(['backup', file, '--data', dataDir])).toMatchObject(refusal(/There is no instance in/));
  expect(existsSync(dataDir)).toBe(false);
});
