import { connect } from 'node:net';
import { accepted, PLAN, TestWorker } from '@holdpoint/test-kit';
import { test } from '@holdpoint/test-kit/fixtures';
import { expect } from 'vitest';
import { drained } from '../notifications/outbox.ts';
import { eventually, startReceiver } from '../notifications/receiver.ts';
import { watch } from '../people/watch.ts';

test('a draining server is not ready at once, but serves on and lets connections go', async ({ instance, board }) => {
  await using server = await instance.addServer();
  expect((await fetch(`${server.url}/readyz`)).status).toBe(200);
  await server.drain(0);
  expect((await fetch(`${server.url}/readyz`)).status).toBe(503);

  await board.open();
  const answer = await fetch(`${server.url}/mai/task/claim`, { method: 'POST', headers: board.worker.headers });
  expect(answer.headers.get('connection')).toBe('close');
  expect((await answer.json()).tasks).toHaveLength(1);
});

test('a stop under load answers all that it has begun, and each notice is sent once', async ({
  instance,
  owner,
  board,
}) => {
  const { sql } = instance;
  const receiver = await startReceiver();
  await owner.api.webhook.add.mutate({ boardId: board.id, name: 'Chat', format: 'json', url: receiver.url });
  await Promise.all(Array.from({ length: 8 }, () => board.open()));
  const tasks = [];
  while (tasks.length < 8) tasks.push(await board.worker.claim());

  const server = await instance.addServer();
  const worker = new TestWorker(server.url, board.worker.id, board.worker.secret);
  using _stream = await watch(server, owner);
  // It says nothing. Were it waited for, the log would have a warning.
  connect(new URL(server.url).port, '127.0.0.1').resume();
  const longPoll = worker.claimAll({ wait: 20, kinds: ['deploy'] });
  const acknowledged = [];
  const posting = tasks.map(async (task, n) => {
    for (let count = 1; ; count++) {
      const isLast = count === 2 * n + 1 && n < 6;
      const answer = await worker.post(task, isLast ? PLAN : {}).catch((error) => error);
      // The connection was refused, or closed before the server had read from it.
      if (answer instanceof TypeError) return;
      acknowledged.push(accepted(answer).post_id);
      if (isLast) return;
    }
  });
  await eventually(() => acknowledged.length).toBeGreaterThan(20);
  await server[Symbol.asyncDispose]();
  await Promise.all(posting);

  expect(await longPoll).toEqual([]);
  const posts = await sql`select id, kind from post where board_id = ${board.id} and author_type = 'mai' order by id`;
  expect(posts.map(({ id }) => id)).toEqual(acknowledged.sort((a, b) => a - b));
  await drained(instance);
  expect(receiver.requests).toHaveLength(posts.filter(({ kind }) => kind === 'plan').length);
  expect(server.logs.filter((line) => JSON.parse(line).level >= 40)).toEqual([]);
});

test('a start sweeps away the sessions and links that have expired, and no others', async ({
  instance,
  owner,
  colleague,
}) => {
  const { sql } = instance;
  for (const email of ['late@example.com', 'soon@example.com']) await owner.api.invitation.create.mutate({ email });
  await instance.restart(async () => {
    await sql`update session set expires_at = now() where user_id = ${colleague.id}`;
    await sql`update invitation set expires_at = now() where email = 'late@example.com'`;
    await sql`
      insert into verification (identifier, value, expires_at, created_at, updated_at)
      values ('late', '', now(), now(), now()), ('soon', '', now() + interval '1 minute', now(), now())`;
    await sql`insert into spent_code values (${owner.id}, 'late', now() - interval '2 hours'), (${owner.id}, 'soon', now())`;
    await sql`delete from rate_limit`;
    await sql`insert into rate_limit (key, count, last_request) values ('late', 1, 0), ('soon', 1, ${Date.now()})`;
  });

  const left = () => sql`
    select user_id::text from session union all select email from invitation where email is not null
    union all select identifier from verification union all select code from spent_code
    union all select key from rate_limit`;
  await eventually(async () => (await left().values()).flat().sort()).toEqual([
    String(owner.id),
    'soon',
    'soon',
    'soon',
    'soon@example.com',
  ]);
});
