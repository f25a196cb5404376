import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startCluster } from '@holdpoint/store/cluster';
import { connectBehind } from './database.ts';

/** Starts one PostgreSQL for a whole run. Each test file makes its own database in it, so files run side by side. */
export default async function startTestCluster(): Promise<() => Promise<void>> {
  const folder = await mkdtemp(join(tmpdir(), 'holdpoint-test-'));
  const cluster = await startCluster(join(folder, 'data'), { say: console.log });
  const sql = connectBehind(cluster.connection);
  // It would visit, every minute, each database that a test has finished with.
  await sql`alter system set autovacuum = off`;
  await sql`select pg_reload_conf()`;
  await sql.end();
  process.env.HOLDPOINT_TEST_CLUSTER = JSON.stringify(cluster.connection);
  return async () => {
    await cluster.stop();
    await rm(folder, { recursive: true, force: true });
  };
}
