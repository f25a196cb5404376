import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { borrowCluster } from '@holdpoint/store/cluster';
import postgres from 'postgres';
import { expect, onTestFinished, test } from 'vitest';
import { addUser, holdpoint, scratch, startServer } from './command.ts';

const start = (dataDir, { port = 0, env } = {}) =>
  holdpoint(['start', '--data', dataDir, '--port', `${port}`], { env });

/** What an operator should get: exit code 1, and one sentence with no stack. */
function expectAdvice({ exitCode, stdout, stderr }, advice) {
  expect(stderr).toMatch(advice);
  expect(stderr).toMatch(/^[^\n]+\.$/);
  expect(stderr).not.toMatch(/\. [A-Z]/);
  expect({ exitCode, stdout }).toEqual({ exitCode: 1, stdout: '' });
}

async function occupyPort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return { server, port: server.address().port };
}

test('a taken port, after which no PostgreSQL is left', async () => {
  const dataDir = scratch();
  const { port } = await occupyPort();
  expectAdvice(await start(dataDir, { port }), new RegExp(`${port}.*--port`));
  expect(existsSync(join(dataDir, 'postgres/data/postmaster.pid'))).toBe(false);
});

test('an unreachable database, without its password', async () => {
  const { server, port } = await occupyPort();
  server.close();
  const result = await start(scratch(), {
    env: { DATABASE_URL: `postgres://ada:hunter2@127.0.0.1:${port}/holdpoint` },
  });
  expectAdvice(result, new RegExp(`${port}.*DATABASE_URL`));
  expect(result.stderr).not.toContain('hunter2');
});

test('a data folder in use, whose server carries on', async () => {
  const dataDir = scratch();
  const { url } = await startServer(dataDir);
  expectAdvice(await start(dataDir), `Another Holdpoint is using the data folder ${dataDir}, so stop it or`);
  expect((await fetch(`${url}/readyz`)).status).toBe(200);
});

test('a database newer than the program', async () => {
  const dataDir = scratch();
  await addUser(dataDir, 'ada');
  const cluster = await borrowCluster(dataDir, { say() {} });
  const sql = postgres(cluster.connection);
  await sql`insert into holdpoint_migration (version, name) values (9999, 'from the future')`;
  await sql.end();
  await cluster.stop();

  expectAdvice(await start(dataDir), /newer Holdpoint.*upgrade/);
  expectAdvice(await addUser(dataDir, 'bob'), /newer Holdpoint.*upgrade/);
});

test("a secret that is not the database's", async () => {
  const dataDir = scratch();
  const { child } = await startServer(dataDir);
  child.kill();
  await child;
  expectAdvice(await start(dataDir, { env: { HOLDPOINT_SECRET: 'x'.repeat(32) } }), /another secret.*HOLDPOINT_SECRET/);
});

test('a damaged secret, a data folder that is a file, missing terms and a bad flag', async () => {
  const dataDir = scratch();
  writeFileSync(join(dataDir, 'secret'), '');
  expectAdvice(await start(dataDir), /is damaged, so restore it/);
  expectAdvice(await start(join(dataDir, 'secret')), /cannot use .* as its data folder.*--data/);
  expectAdvice(await start(dataDir, { env: { HOLDPOINT_TERMS_FILE: join(dataDir, 'no.md') } }), /HOLDPOINT_TERMS_FILE/);
  expectAdvice(await start(dataDir, { port: 'eighty' }), /Set --port to/);
});
