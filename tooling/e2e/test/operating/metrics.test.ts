import { pairAgent, registerWorker, startInstance } from '@holdpoint/test-kit';
import { afterAll, expect, test } from 'vitest';
import { eventually, startReceiver } from '../notifications/receiver.ts';
import { watch } from '../people/watch.ts';

const metricsToken = 'a-token-for-prometheus';
const instance = await startInstance({ metricsToken });
afterAll(instance[Symbol.asyncDispose]);
const owner = await instance.addPerson('owner', { admin: true });
const board = await instance.addBoard(owner);

const ask = ({ url }, token) => fetch(`${url}/metrics`, { headers: token ? { authorization: `Bearer ${token}` } : {} });

/** Each series and its value. */
async function scrape() {
  const lines = (await (await ask(instance, metricsToken)).text()).matchAll(/^([^#].*) (\S+)$/gm);
  return Object.fromEntries([...lines].map(([, series, value]) => [series.trim(), Number(value)]));
}

test('only the token opens them, and without one they are off', async () => {
  for (const token of [undefined, 'wrong', `${metricsToken}s`]) expect((await ask(instance, token)).status).toBe(401);
  expect((await ask(instance, metricsToken)).headers.get('content-type')).toContain('text/plain; version=0.0.4');

  await using other = await instance.addServer({ metricsToken: undefined });
  for (const token of [undefined, metricsToken]) expect((await ask(other, token)).status).toBe(404);
});

test('they tell what waits, and for how long', async () => {
  const receiver = await startReceiver(() => {});
  await owner.api.webhook.add.mutate({
    boardId: board.id,
    name: 'Chat',
    format: 'json',
    url: receiver.url,
    kinds: ['plan'],
  });
  await board.planned();
  await receiver.received(1);
  await board.open();
  await board.worker.claim();
  await Promise.all([board.open(), board.open(), registerWorker(instance.url, board.id)]);
  await (await pairAgent(instance, owner)).ask('project_draft.create', { title: 'A', raw_mml: 'PROJECT { name: A }' });
  await instance.sql`update task set created_at = now() - interval '1 hour' where status = 'queued'`;

  const values = await scrape();
  expect(values).toMatchObject({
    holdpoint_database_up: 1,
    'holdpoint_tasks{kind="reply",state="queued"}': 2,
    'holdpoint_tasks{kind="reply",state="running"}': 1,
    'holdpoint_tasks{kind="deploy",state="queued"}': 0,
    'holdpoint_decisions{kind="plan",state="waiting"}': 1,
    'holdpoint_decisions{kind="machine",state="waiting"}': 1,
    'holdpoint_decisions{kind="request",state="waiting"}': 1,
    'holdpoint_deliveries{kind="webhook",state="later"}': 1,
    'holdpoint_http_requests_total{route="/trpc/topic.create",status="200"}': 4,
    'holdpoint_http_request_duration_seconds_count{route="/trpc/topic.create"}': 4,
    'holdpoint_http_requests_total{route="/agent_api.php?action=project_draft.create",status="200"}': 1,
  });
  expect(values['holdpoint_tasks_oldest_seconds{kind="reply",state="queued"}']).toBeGreaterThanOrEqual(3600);
  expect(values.nodejs_eventloop_busy_seconds_total).toBeGreaterThan(0);
});

test('long polls and streams are counted while they last, however they end', async () => {
  const open = (count) => ({
    'holdpoint_http_requests_open{route="/mai/task/claim"}': count,
    'holdpoint_http_requests_open{route="/trpc/live.changes"}': count,
  });
  const hangUp = new AbortController();
  {
    using _stream = await watch(instance, owner);
    const body = { wait: 20, kinds: ['deploy'] };
    board.worker.client.POST('/task/claim', { body, signal: hangUp.signal }).catch(() => {});
    await eventually(scrape).toMatchObject(open(1));
  }
  hangUp.abort();
  await eventually(scrape).toMatchObject({
    ...open(0),
    'holdpoint_http_requests_total{route="/mai/task/claim",status="499"}': 1,
  });
});

test('no caller can add a series', async () => {
  const wander = async (word) => {
    const paths = ['/', '/trpc/', '/mai/', '/agent_api.php?action=', '/downloads/builds/1/', '/trpc/account.get,'];
    for (const path of paths) await (await fetch(instance.url + path + word)).text();
    return Object.keys(await scrape());
  };
  const series = await wander('first');
  expect(await wander('constructor')).toEqual(series);
  expect(series.join()).not.toContain('first');
});

test('while the database is away they say so, and claim no empty queue', async () => {
  await instance.database.whileDown(async () => {
    const values = await scrape();
    expect(values.holdpoint_database_up).toBe(0);
    expect(Object.keys(values).filter((series) => series.startsWith('holdpoint_tasks'))).toEqual([]);
  });
});
