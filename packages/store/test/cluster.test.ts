import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import postgres from 'postgres';
import { expect, onTestFinished, test } from 'vitest';
import { borrowCluster, startCluster } from '../src/cluster/index.ts';

const quiet = { say() {} };

/** A data folder that does not exist yet, under a 0700 parent. */
function dataFolder(name = 'data') {
  const parent = mkdtempSync(join(tmpdir(), 'holdpoint-'));
  onTestFinished(() => rmSync(parent, { recursive: true, force: true }));
  return join(parent, name);
}

async function start(dataDir) {
  const cluster = await startCluster(dataDir, quiet);
  onTestFinished(() => cluster.stop());
  return cluster;
}

async function query({ connection }, text) {
  const sql = postgres({ ...connection, onnotice() {} });
  try {
    return [...(await sql.unsafe(text))];
  } finally {
    await sql.end();
  }
}

const lockFile = (dataDir) => join(dataDir, 'postgres/data/postmaster.pid');
const postmasterPid = (dataDir) => Number.parseInt(readFileSync(lockFile(dataDir), 'utf8'), 10);

test.runIf(process.platform === 'linux')('a long, oddly named folder keeps its rows across a restart', async () => {
  const dataDir = dataFolder(`it's "my", $data é ${'x'.repeat(150)}`);
  const first = await start(dataDir);
  await query(first, 'create table kept as select 42 as answer');
  await first.stop();
  expect(existsSync(lockFile(dataDir))).toBe(false);

  expect(await query(await start(dataDir), 'select answer from kept')).toEqual([{ answer: 42 }]);
});

test('the cluster is durable, has no TCP port and admits only its owner, whatever its own file says', async () => {
  const dataDir = dataFolder();
  await (await start(dataDir)).stop();
  writeFileSync(join(dataDir, 'postgres/data/postgresql.conf'), "fsync = off\nlisten_addresses = 'localhost'\n");
  const cluster = await start(dataDir);

  const settings = `select current_setting('fsync') as fsync, current_setting('listen_addresses') as listen`;
  expect(await query(cluster, settings)).toEqual([{ fsync: 'on', listen: '' }]);
  expect(await query(cluster, 'select type, auth_method from pg_hba_file_rules')).toEqual([
    { type: 'local', auth_method: 'peer' },
  ]);
  expect(statSync(join(dataDir, 'postgres')).mode & 0o777).toBe(0o700);
});

test('another process of the same user can connect', async () => {
  const { connection } = await start(dataFolder());
  const script = `import postgres from 'postgres';
    const sql = postgres(${JSON.stringify(connection)});
    console.log((await sql\`select current_user\`)[0].current_user);
    await sql.end();`;
  const { stdout } = await execa('node', ['--input-type=module', '-e', script], { cwd: import.meta.dirname });
  expect(stdout).toBe('holdpoint');
});

test('of two servers that start at once on a new folder, one runs and one is told that it is in use', async () => {
  const dataDir = dataFolder();
  const outcomes = await Promise.allSettled([start(dataDir), start(dataDir)]);
  expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect(outcomes.find(({ reason }) => reason).reason.message).toMatch(/^Another Holdpoint is using the data folder/);
});

test("a command shares a server's cluster and leaves it running", async () => {
  const dataDir = dataFolder();
  const server = await start(dataDir);
  const command = await borrowCluster(dataDir, quiet);
  await query(command, 'create table shared as select 1 as n');
  await command.stop();
  expect(await query(server, 'select n from shared')).toEqual([{ n: 1 }]);
});

test('commands take turns, and a server waits for them', async () => {
  const dataDir = dataFolder();
  const first = await borrowCluster(dataDir, quiet);
  const others = [1, 2].map(async () => {
    const command = await borrowCluster(dataDir, quiet);
    await query(command, 'insert into turns default values');
    await command.stop();
  });
  const server = start(dataDir);
  await query(first, 'create table turns ()');
  await first.stop();
  await Promise.all(others);
  expect(await query(await server, 'select count(*)::int from turns')).toEqual([{ count: 2 }]);
});

test('a killed PostgreSQL is reported, and the next start recovers what was committed', async () => {
  const dataDir = dataFolder();
  const cluster = await start(dataDir);
  await query(cluster, 'create table kept as select 42 as answer');
  process.kill(postmasterPid(dataDir), 'SIGKILL');
  expect((await cluster.lost).message).toMatch(/stopped unexpectedly/);

  expect(await query(await start(dataDir), 'select answer from kept')).toEqual([{ answer: 42 }]);
});

test("PostgreSQL's reason for not starting reaches the operator", async () => {
  const dataDir = dataFolder();
  await (await start(dataDir)).stop();
  writeFileSync(join(dataDir, 'postgres/data/postgresql.conf'), 'shared_buffers = plenty\n');
  await expect(start(dataDir)).rejects.toThrow(`${join(dataDir, 'postgres/data/postgresql.conf')}" contains errors`);
});
