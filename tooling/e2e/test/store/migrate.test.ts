import { openStore } from '@holdpoint/store';
import { atOnce, createDatabase } from '@holdpoint/test-kit';
import { expect, test } from 'vitest';

test('servers that start together apply each migration once, numbered from 1 with no gap', async () => {
  await using database = await createDatabase();
  const stores = await atOnce(4, () => openStore(database.connection, console));
  await Promise.all(stores.map((store) => store.close()));
  const applied = await database.sql`select version from holdpoint_migration order by version`;
  expect(applied.length).toBeGreaterThan(1);
  expect(applied.map(({ version }) => version)).toEqual(applied.map((_, index) => index + 1));
});

test("a database that holds another program's tables is refused and left as it was", async () => {
  await using database = await createDatabase();
  await database.sql`create table task (id int)`;
  await expect(openStore(database.connection, console)).rejects.toThrow(/give Holdpoint a database of its own/);
  expect(await database.sql`select tablename from pg_tables where schemaname = 'public'`).toEqual([
    { tablename: 'task' },
  ]);
});
