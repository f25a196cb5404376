import { createMigratedDatabase, seedHistory } from '@holdpoint/test-kit';
import { afterAll, expect, test } from 'vitest';
import { listBehind } from '../../../../packages/store/src/board/derived/catch-up.ts';
import { accessFinder } from '../../../../packages/store/src/board/find-access.ts';
import { listBoardEvents } from '../../../../packages/store/src/board/list-board-events.ts';
import { connect } from '../../../../packages/store/src/connection.ts';
import { listAddressed } from '../../../../packages/store/src/person/data/list-addressed.ts';
import { findKeyHolders, findSessionHolders } from '../../../../packages/store/src/person/find-caller.ts';
import { listPeople } from '../../../../packages/store/src/person/find-person.ts';
import { searchTopics } from '../../../../packages/store/src/search/search-topics.ts';
import { findTopic } from '../../../../packages/store/src/topic/find-topic.ts';
import { listTopics } from '../../../../packages/store/src/topic/list-topics.ts';

// On one connection with no server, so that PostgreSQL's counts are of the query alone.

const MANY = 3000;
const PAGE = { limit: 50 };
const [BUSY, QUIET] = [1, 2];

const created = await createMigratedDatabase();
const sql = connect(created.connection, { max: 1, prepare: true });
const database = { sql };
afterAll(async () => {
  await sql.end();
  await created[Symbol.asyncDispose]();
});

// Person 1 did nearly everything. The one thing that person 2 did is the oldest.
await sql`
  insert into person (username, email, email_verified, is_admin)
  select 'p' || n, n || '@example.com', true, false from generate_series(1, ${MANY}::int) as n`;
await sql`
  insert into board (name, status, repo_may_be_local, repo_verified, default_branch, created_at)
  select 'Board', 'active', false, false, 'main', now() from generate_series(1, ${MANY}::int)`;
await sql`insert into member select id, id, 'owner' from board union all values (1, 2, 'owner'), (2, 3, 'member'), (4, 3, 'owner')`;
await sql`
  insert into session (user_id, token, expires_at, created_at, updated_at)
  select id, id, now() + interval '1 day', now(), now() from person`;
await sql`insert into api_key (person_id, name, token_sha256, ending) select id, 'CI', id, '' from person`;
await seedHistory(sql, BUSY, 1, MANY);
await sql`update topic set author_id = 2 where id = 1`;
await sql`
  insert into audit_event (board_id, topic_id, action, actor, detail) values
    (${BUSY}, null, 'board.renamed', '{"kind": "person", "name": "P2"}', '{}'),
    (null, null, 'person.added', '{"kind": "operator"}', '{"personId": 2, "email": "2@example.com"}')`;
await sql`
  insert into audit_event (board_id, topic_id, action, actor, detail)
  select board_id, id, 'topic.opened', '{"kind": "person", "name": "p1"}', '{}' from topic order by id`;
await sql`
  insert into search_entry (board_id, topic_id, terms)
  select case id when 1 then ${QUIET}::bigint else board_id end, id, 'the' from topic`;
await sql`insert into derived_up_to select id, ${MANY}::int from board`;
await sql`vacuum analyze`;

async function countsOf(table) {
  await sql`select pg_stat_force_next_flush()`;
  const [counts] = await sql`
    select seq_tup_read + idx_tup_fetch as rows, seq_scan + idx_scan as scans from pg_stat_user_tables where relname = ${table}`;
  return counts;
}

/** A call's answer, and what it read of a table. */
async function measure(table, call) {
  const before = await countsOf(table);
  const answer = await call();
  const after = await countsOf(table);
  return { answer, rows: after.rows - before.rows, scans: after.scans - before.scans };
}

const events = (filter) => async () => (await listBoardEvents(database, BUSY, filter, PAGE)).items;

test.for([
  ["a topic's audit events", 'audit_event', events({ topicId: 1 })],
  ["a person's audit events", 'audit_event', events({ actor: 'p2' })],
  ['changes of settings', 'audit_event', events({ actions: ['board.%', 'webhook.%'] })],
  ['the events that hold an address', 'audit_event', () => listAddressed(sql, 2, 0)],
  [
    "an author's topics",
    'topic',
    async () => (await listTopics(database, BUSY, { readerId: 1, author: 'p2' }, PAGE)).items,
  ],
  [
    'a word that is common on another board',
    'search_entry',
    async () => (await searchTopics(database, [QUIET], 'the', { readerId: 1 }, PAGE)).items,
  ],
])('finding %s reads little else', async ([, table, call]) => {
  const { answer, rows } = await measure(table, call);
  expect(answer).toHaveLength(1);
  expect(rows).toBeGreaterThan(0);
  expect(rows).toBeLessThan(MANY / 100);
});

test("a topic's audit events are not found through another board", async () => {
  expect((await listBoardEvents(database, QUIET, { topicId: 1 }, PAGE)).items).toEqual([]);
});

test('whether a board is behind is told from its own mark and next event, by a kept plan too', async () => {
  for (const table of ['board', 'derived_up_to', 'audit_event']) {
    const { answer, rows } = await measure(table, async () => {
      for (let round = 0; round < 6; round++) await listBehind(database, [QUIET]);
      return listBehind(database, [BUSY, QUIET]);
    });
    expect(answer).toEqual([BUSY]);
    expect(rows, table).toBeLessThan(MANY / 100);
  }
});

test('the list of people reads memberships once, not for each person', async () => {
  const { answer, scans } = await measure('member', () => listPeople(database));
  const ownsAlone = (id) => answer.find((person) => person.id === id).ownsAlone;
  expect([1, 2, 3, 4].map(ownsAlone)).toEqual([0, 1, 1, 0]);
  expect(scans).toBeLessThan(5);
});

test.for([
  ['a session', () => findSessionHolders(database, ['1'])],
  ['an API key', () => findKeyHolders(database, ['1'])],
  ['a role', () => accessFinder(database)(1, { table: 'topic', id: 1 })],
  ['a topic', () => findTopic(database, BUSY, 1)],
  ['whether a board is behind', () => listBehind(database, [BUSY])],
])('finding %s soon needs no planning', async ([, call]) => {
  const plansMade = async () =>
    (await sql`select sum(custom_plans)::int as plans from pg_prepared_statements`)[0].plans;
  // PostgreSQL plans a statement five times before it may keep a plan.
  for (let round = 0; round < 6; round++) await call();
  const before = await plansMade();
  await call();
  expect(await plansMade()).toBe(before);
});
