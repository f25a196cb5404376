import { setImmediate } from 'node:timers/promises';
import { openTopic, postMessage } from '@holdpoint/domain';
import { openStore } from '@holdpoint/store';
import { atOnce, startInstance } from '@holdpoint/test-kit';
import { afterAll, beforeAll, expect, test } from 'vitest';

let instance, store, owner, by;
beforeAll(async () => {
  instance = await startInstance();
  store = await openStore(instance.database.connection, console);
  owner = await instance.addPerson('olga', { admin: true });
  by = { kind: 'person', id: owner.id, name: owner.username, via: 'session' };
});
afterAll(async () => {
  await store.close();
  await instance[Symbol.asyncDispose]();
});

const addBoard = async () => (await owner.api.board.create.mutate({ name: 'Shop' })).id;
const open = (boardId, title = 'A change') =>
  store.boards.change(boardId, openTopic({ by, title, content: 'Please.' }));

test('commands that arrive during a commit share the next one', async () => {
  const boardId = await addBoard();
  const first = open(boardId);
  await setImmediate();
  await Promise.all([first, atOnce(39, () => open(boardId))]);
  const commits =
    await instance.sql`select count(*) from topic where board_id = ${boardId} group by xmin::text order by 1`;
  expect(commits.map(({ count }) => count)).toEqual([1, 39]);
});

test('boards share a commit too, and one that is missing or refused by the database fails alone', async () => {
  const boardIds = [await addBoard(), await addBoard(), await addBoard()];
  const topicIds = await Promise.all(boardIds.map((boardId) => open(boardId)));
  expect(await instance.sql`select distinct xmin::text from topic where id = any(${topicIds})`).toHaveLength(1);

  await instance.sql`alter table topic add constraint planted_across check (title <> 'Not here')`;
  const answers = await Promise.allSettled([
    open(boardIds[0]),
    open(999_999),
    open(boardIds[1], 'Not here'),
    open(boardIds[2]),
  ]);
  expect(answers.map(({ reason }) => reason?.code)).toEqual([undefined, 'board_not_found', '23514', undefined]);
});

test("a command cannot reach another board's topic by sharing a commit with it", async () => {
  const [ours, theirs] = [await addBoard(), await addBoard()];
  const post = postMessage({ by, topicId: await open(theirs), content: 'Hello.', quiet: true });
  const answers = await Promise.allSettled([store.boards.change(ours, post), store.boards.change(theirs, post)]);
  expect(answers.map(({ reason }) => reason?.code)).toEqual(['not_found', undefined]);
});

test('a command that throws, or that the database refuses, fails alone and leaves nothing behind', async () => {
  const boardId = await addBoard();
  await instance.sql`alter table topic add constraint planted check (title <> 'Refused')`;
  const faulty = {
    needs: { personId: by.id },
    apply(draft) {
      openTopic({ by, title: 'Faulty', content: 'Please.' }).apply(draft);
      throw new Error('A fault in a rule.');
    },
  };
  const answers = await Promise.allSettled([
    open(boardId, 'First'),
    open(boardId, 'Second'),
    store.boards.change(boardId, faulty),
    open(boardId, 'Refused'),
    open(boardId, 'Third'),
  ]);
  expect(answers.map(({ status }) => status)).toEqual(['fulfilled', 'fulfilled', 'rejected', 'rejected', 'fulfilled']);
  const events =
    await instance.sql`select detail from audit_event where board_id = ${boardId} and action = 'topic.opened' order by id`;
  expect(events.map(({ detail }) => detail.title)).toEqual(['First', 'Second', 'Third']);
  expect(await instance.sql`select from task where board_id = ${boardId}`).toHaveLength(3);
});

test('a change whose audit event cannot be written is not made', async () => {
  const boardId = await addBoard();
  const topicId = await open(boardId);
  await instance.sql`alter table audit_event add constraint planted check (action <> 'topic.posted') not valid`;
  await expect(
    store.boards.change(boardId, postMessage({ by, topicId, content: 'Lost?', quiet: true })),
  ).rejects.toThrow('planted');
  expect(await store.topics.listPosts(topicId, {})).toHaveLength(1);
});

test('a deadlock on one board fails no other that shared its commit', async () => {
  const boardIds = [await addBoard(), await addBoard()];
  await instance.sql`
    create function planted() returns trigger language plpgsql as $$ begin raise deadlock_detected; end $$`;
  await instance.sql`
    create trigger planted before insert on topic for each row when (new.title = 'Stuck') execute function planted()`;
  const answers = await Promise.allSettled([open(boardIds[0], 'Stuck'), open(boardIds[1])]);
  expect(answers.map(({ reason }) => reason?.code)).toEqual(['40P01', undefined]);
});

test('the commit that travels with the writes is not made if one of them cannot be sent', async () => {
  const boardId = await addBoard();
  const opening = openTopic({ by, title: 'Unsent', content: 'Please.' });
  function apply(draft) {
    opening.apply(draft);
    draft.audit(by, 'topic.opened', { detail: { notJson: 1n } });
  }
  await expect(store.boards.change(boardId, { needs: opening.needs, apply })).rejects.toThrow('BigInt');
  expect(await instance.sql`select from topic where board_id = ${boardId}`).toHaveLength(0);
});

test('a board that is locked elsewhere holds up no other', async () => {
  const [locked, free] = [await addBoard(), await addBoard()];
  let waiting;
  await instance.sql.begin(async (sql) => {
    await sql`select pg_advisory_xact_lock(${locked}::bigint)`;
    waiting = atOnce(30, () => open(locked));
    await open(free);
    await open(free);
    expect(await sql`select from topic where board_id = ${locked}`).toHaveLength(0);
  });
  expect(await waiting).toHaveLength(30);
});

test.each([
  ['task_approved_by_a_person', "update task set kind = 'develop' where id = $1"],
  ['task_approved_by_a_person', `update task set kind = 'deploy', approval = '{"personId":1}' where id = $1`],
  ['task_claimed_has_claim', "update task set status = 'claimed' where id = $1"],
  [
    'task_one_live_per_purpose',
    `insert into task (board_id, topic_id, kind, status, attempt, holds_slot, outcome_unknown, created_at)
     select board_id, topic_id, kind, 'waiting', 1, false, false, now() from task where id = $1`,
  ],
  [
    'topic_developed_from_a_plan',
    "update topic set status = 'developing' where id = (select topic_id from task where id = $1)",
  ],
  [
    'topic_deployed_from_a_release',
    "update topic set status = 'deploying' where id = (select topic_id from task where id = $1)",
  ],
])('the database itself keeps %s', async (name, statement) => {
  const [task] = await instance.sql`select id from task where topic_id = ${await open(await addBoard())}`;
  await expect(instance.sql.unsafe(statement, [task.id])).rejects.toMatchObject({ constraint_name: name });
});
