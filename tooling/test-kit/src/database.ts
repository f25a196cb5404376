import { randomBytes } from 'node:crypto';
import type { Connection } from '@holdpoint/store';
import postgres from 'postgres';

export type TestDatabase = Awaited<ReturnType<typeof createDatabase>>;

/** For looking behind the product's back, seeding, and making time pass. */
export function connectBehind(connection: Exclude<Connection, string>) {
  const types = { int8: { to: 20, from: [20], serialize: String, parse: Number } };
  return postgres({ ...connection, max: 3, types, transform: { ...postgres.camel, json: false }, onnotice: () => {} });
}

export function testCluster() {
  const cluster: Exclude<Connection, string> = JSON.parse(process.env.HOLDPOINT_TEST_CLUSTER ?? 'null');
  if (!cluster) throw new Error('There is no test cluster. Run the tests from the root of the repository.');
  return cluster;
}

/** A new database, which is empty unless it is a copy of `template`. */
export async function createDatabase({ template = 'template1' } = {}) {
  const cluster = testCluster();
  const connection = { ...cluster, database: `test_${randomBytes(8).toString('hex')}` };
  const admin = postgres({ ...cluster, max: 1, idle_timeout: 1 });
  await admin`create database ${admin(connection.database)} template ${admin(template)}`;

  const sql = connectBehind(connection);
  return {
    connection,
    sql,
    /** Runs `during` while the database has dropped its connections and takes no new ones. */
    async whileDown(during: () => Promise<void>): Promise<void> {
      await admin`alter database ${admin(connection.database)} allow_connections false`;
      await admin`select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = ${connection.database}`;
      await during().finally(() => admin`alter database ${admin(connection.database)} allow_connections true`);
    },
    // The database itself goes with the cluster.
    async [Symbol.asyncDispose]() {
      await Promise.all([sql.end({ timeout: 1 }), admin.end({ timeout: 1 })]);
    },
  };
}
