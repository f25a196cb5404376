import { openStore } from '@holdpoint/store';
import { createDatabase } from '@holdpoint/test-kit';
import { expect, test } from 'vitest';
import { connect } from '../../../../packages/store/src/connection.ts';
import { findRoute } from '../../../../packages/store/src/route.ts';

test("a database's own date style changes no date, and a direct session cannot idle in a transaction for ever", async () => {
  await using database = await createDatabase();
  await database.sql.unsafe(`alter database ${database.connection.database} set datestyle = 'SQL, DMY'`);
  const { isPooled, tuning } = await findRoute(database.connection);
  await using sql = connect(database.connection, tuning);
  expect(isPooled).toBe(false);
  expect(
    await sql`select '2030-02-01Z'::timestamptz as at, current_setting('idle_in_transaction_session_timeout') as idle`,
  ).toEqual([{ at: new Date('2030-02-01Z'), idle: '1min' }]);
});

test('a read-only database is refused at start', async () => {
  await using database = await createDatabase();
  await database.sql.unsafe(`alter database ${database.connection.database} set default_transaction_read_only = on`);
  await expect(openStore(database.connection, console)).rejects.toThrow(/is a standby or read-only/);
});
