import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openBackup } from '@holdpoint/store/backup';
import { startCluster } from '@holdpoint/store/cluster';
import { connectBehind, createDatabase, signIn } from '@holdpoint/test-kit';
import { expect, test } from 'vitest';
import { holdpoint, scratch, startServer } from '../../../../apps/server/test/command.ts';
import { loadAsItWas, tablesOf } from './restoring.ts';

const STORED = join(import.meta.dirname, 'instances/0.2.0');
const known = JSON.parse(readFileSync(`${STORED}.json`, 'utf8'));

const refusal = (message) => ({ exitCode: 1, stdout: '', stderr: expect.stringMatching(message) });

/** What names a database of the test cluster to a command, as an outside one. */
const outside = ({ connection: { host, username, database } }) => ({
  DATABASE_URL: `postgres:///${database}`,
  PGHOST: host,
  PGUSER: username,
});

/** A data folder as 0.2.0 left it. */
async function oldDataFolder() {
  const dataDir = scratch();
  const cluster = await startCluster(dataDir, { say() {} });
  const secret = await loadAsItWas(cluster, `${STORED}.backup`).finally(cluster.stop);
  writeFileSync(join(dataDir, 'secret'), secret);
  return { dataDir, secret };
}

test('an upgrade backs up first; then the running instance moves to an outside database', async () => {
  const { dataDir, secret } = await oldDataFolder();
  const backups = join(dataDir, 'backups');
  mkdirSync(backups);
  const earlier = ['schema-0004.backup', 'schema-0008.backup', 'schema-0009.backup', 'schema-0012.backup.0a1b.partial'];
  for (const name of [...earlier, 'mine.backup']) writeFileSync(join(backups, name), '');

  // Without a backup, nothing is migrated: the one that follows is still of the old schema.
  const withAnother = { env: { HOLDPOINT_SECRET: 'x'.repeat(32) } };
  expect(await holdpoint(['start', '--data', dataDir], withAnother)).toMatchObject(refusal(/needs the secret/));
  await startServer(dataDir);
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
  const [env, newDir] = [outside(database), join(scratch(), 'new')];
  const restore = (more) => holdpoint(['restore', file, '--data', newDir], { env: { ...env, ...more } });
  expect(await restore(withAnother.env)).toMatchObject(refusal(/HOLDPOINT_SECRET is not the backup's secret/));
  expect([await tablesOf(database), existsSync(newDir)]).toEqual([[], false]);
  const restored = await restore();
  expect(restored).toMatchObject({ exitCode: 0, stderr: expect.stringContaining('is undone, revocations too') });
  expect(restored.stdout).toMatch(/Boards paused: +2\n/);
  expect(restored.stdout + restored.stderr).not.toContain(secret);
  expect([readdirSync(newDir), statSync(join(newDir, 'secret')).mode & 0o777]).toEqual([['secret'], 0o600]);

  const { url } = await startServer(newDir, { env });
  const { api } = await signIn(url, known.owner.email, known.owner.password);
  expect(await api.ai.revealToken.mutate()).toEqual({ token: known.saved.aiToken });
});

test("restore never replaces a folder's secret, and makes a private cluster", async () => {
  const dataDir = scratch();
  const restore = () => holdpoint(['restore', `${STORED}.backup`, '--data', dataDir]);
  await using backup = await openBackup(`${STORED}.backup`);
  writeFileSync(join(dataDir, 'secret'), 'x'.repeat(32));
  expect(await restore()).toMatchObject(refusal(/holds another secret/));
  writeFileSync(join(dataDir, 'secret'), backup.secret);
  expect(await restore()).toMatchObject({ exitCode: 0 });

  const cluster = await startCluster(dataDir, { say() {} });
  const sql = connectBehind(cluster.connection);
  const boards = await sql`select distinct status from board`.finally(() => sql.end().finally(cluster.stop));
  expect(boards).toEqual([{ status: 'paused' }]);
});

test('neither a cut-off backup nor a mistyped folder makes a data folder', async () => {
  const [file, dataDir] = ['backup', 'data'].map((name) => join(scratch(), name));
  writeFileSync(file, readFileSync(`${STORED}.backup`).subarray(0, -1));
  expect(await holdpoint(['restore', file, '--data', dataDir])).toMatchObject(refusal(/is cut off or altered/));
  expect(await holdpoint(['backup', file, '--data', dataDir])).toMatchObject(refusal(/There is no instance in/));
  expect(existsSync(dataDir)).toBe(false);
});
