import { openStore } from '@holdpoint/store';
import { pino } from 'pino';
import postgres from 'postgres';
import { createDatabase, type TestDatabase, testCluster } from './database.ts';

const TEMPLATE = 'migrated';

let template: Promise<void> | undefined;

/** A new database that has the schema already: copying it takes a fraction of the time that migrating does. */
export async function createMigratedDatabase(): Promise<TestDatabase> {
  template ??= prepareTemplate();
  await template;
  return createDatabase({ template: TEMPLATE });
}

/** The first process of a run makes it, while the others wait for the lock. */
async function prepareTemplate(): Promise<void> {
  const admin = postgres({ ...testCluster(), max: 1 });
  try {
    await admin`select pg_advisory_lock(0)`;
    if ((await admin`select from pg_database where datname = ${TEMPLATE}`).length > 0) return;
    const draft = await createDatabase();
    await draft[Symbol.asyncDispose]();
    await (await openStore(draft.connection, pino({ enabled: false }))).close();
    await admin`alter database ${admin(draft.connection.database)} rename to ${admin(TEMPLATE)}`;
  } finally {
    await admin.end();
  }
}
