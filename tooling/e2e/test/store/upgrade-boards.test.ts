import { readdir, readFile } from 'node:fs/promises';
import { createDatabase, seedHistory, seedPosts, seedTalk, startServer } from '@holdpoint/test-kit';
import { expect, test } from 'vitest';

const FOLDER = new URL('../../../../packages/store/src/migrations/', import.meta.url);
const FIRST_RELEASE = 4;

test("what the first release stored is searchable, and counts towards this month's cap", async () => {
  await using database = await createDatabase();
  const { sql } = database;
  await sql`create table holdpoint_migration (version integer primary key, name text not null, applied_at timestamptz default now())`;
  for (const [index, name] of (await readdir(FOLDER)).sort().slice(0, FIRST_RELEASE).entries()) {
    await sql.unsafe(await readFile(new URL(name, FOLDER), 'utf8'));
    await sql`insert into holdpoint_migration values (${index + 1}, ${name})`;
  }
  await sql`insert into person (username, email, email_verified, is_admin) values ('olga', 'olga@example.com', true, true)`;
  await sql`
    insert into board (name, status, repo_may_be_local, repo_verified, default_branch, created_at)
    values ('Shop', 'active', false, false, 'main', now())`;
  await seedHistory(sql, 1, 1, 3);
  await seedPosts(sql, 2, 3);
  await sql`update post set usage = '{"costUsd": 0.25}' where author_type = 'mai'`;
  await sql`update post set created_at = '2001-01-31T23:30Z' where client_msg_id = '1'`;
  await seedTalk(sql, 1, 1);

  await using server = await startServer(database.connection);
  const { store } = server;
  expect((await store.boards.get(1)).board.spentMicroUsd).toBe(500_000);
  await expect.poll(() => store.derived.listBehind(), { timeout: 30_000 }).toEqual([]);
  expect(await store.costs.listByMonth(1)).toMatchObject([{ costUsd: 0.5 }, { month: '2001-01', costUsd: 0.25 }]);
  expect((await store.topics.search([1], 'checks output', { readerId: 1 }, { limit: 5 })).items).toMatchObject([
    { id: 2 },
  ]);
});
