import { accepted, BUILT, codeOf, DEPLOYED, expire, PLAN, registerWorker } from '@holdpoint/test-kit';
import { test as base } from '@holdpoint/test-kit/fixtures';
import { Webhook } from 'standardwebhooks';
import { expect } from 'vitest';
import { drained, hurry, whileHeld } from './outbox.ts';
import { answering, eventually, startReceiver } from './receiver.ts';

/** `hook()` adds a webhook to the test's board, with a receiver of its own. */
const test = base.extend('hook', ({ api, board }, { onCleanup }) => {
  const boardId = board.id;
  onCleanup(async () => {
    for (const { id } of (await api.webhook.list.query({ boardId })).items)
      await api.webhook.remove.mutate({ boardId, webhookId: id });
  });
  return async ({ answer, path = '/hooks/T0KEN', ...fields } = {}) => {
    const receiver = await startReceiver(answer);
    const url = receiver.url + path;
    const { id, secret } = await api.webhook.add.mutate({ boardId, name: 'Chat', format: 'json', url, ...fields });
    const state = async () => (await api.webhook.list.query({ boardId })).items.find((item) => item.id === id);
    const latest = async () => (await state()).deliveries[0];
    const sendTest = () => api.webhook.test.mutate({ boardId, webhookId: id });
    return Object.assign(receiver, { id, secret, state, latest, sendTest });
  };
});

test('nothing is written where nobody listens', async ({ instance, board, hook }) => {
  await hook({ kinds: ['failure'] });
  await board.deployed();
  expect(await instance.sql`select from delivery`).toHaveLength(0);
});

test('each decision and the finished deploy arrive, signed', async ({ instance, api, board, worker, hook }) => {
  const receiver = await hook();
  const plan = await board.planned('Blue buttons');
  const { topicId } = plan;
  await receiver.received(1);
  await api.topic.approvePlan.mutate(plan);
  accepted(await worker.post(await worker.claim(), { ...BUILT, result_status: 'failed', content: 'Tests fail.' }));
  await receiver.received(2);
  await api.topic.approvePlan.mutate(plan);
  const [task, commitSha] = [await worker.claim(), await board.repo.push()];
  accepted(await worker.post(task, { ...BUILT, content: 'Built.', commit_sha: commitSha }));
  await receiver.received(3);
  await board.approveDeploy(topicId);
  accepted(await worker.post(await worker.claim(), { ...DEPLOYED, result_status: 'failed', content: 'No disk.' }));
  await receiver.received(4);
  await board.approveDeploy(topicId);
  await expire(instance, await worker.claim());
  await receiver.received(5);
  await api.board.freeDeploySlot.mutate({ boardId: board.id });
  await board.approveDeploy(topicId);
  accepted(await worker.post(await worker.claim(), { ...DEPLOYED, content: 'Healthy.' }));
  await receiver.received(6);
  const machine = await registerWorker(instance.url, board.id, 'laptop');

  const requests = await receiver.received(7);
  const events = requests.map(({ raw, headers }) => new Webhook(receiver.secret).verify(raw, headers));
  expect(events.map(({ type, data }) => [type, data.commitSha, data.excerpt])).toEqual([
    ['plan.waiting', null, PLAN.content],
    ['development.failed', null, 'Tests fail.'],
    ['deploy.waiting', commitSha, 'Built.'],
    ['deploy.failed', commitSha, 'No disk.'],
    ['deploy.outcome_unknown', commitSha, expect.stringContaining('expired')],
    ['deploy.succeeded', commitSha, 'Healthy.'],
    ['machine.waiting', null, null],
  ]);
  expect(events[0].data).toMatchObject({
    url: `${instance.url}/topics/${topicId}`,
    board: { id: board.id, name: 'Shop' },
    topic: { id: topicId, title: 'Blue buttons' },
  });
  expect(events[6].data.machine).toEqual({ id: machine.id, name: 'laptop' });
  expect(requests[6].raw).not.toContain(machine.verificationCode);
});

test('a rollback waits for a decision, and so does a deploy whose approval lapsed', async ({
  instance,
  api,
  board,
  hook,
}) => {
  const { releaseId, commitSha } = await board.deployed();
  await board.deployed();
  const receiver = await hook();
  const { topicId } = await api.board.prepareRollback.mutate({ releaseId });
  await receiver.received(1);
  await board.approveDeploy(topicId);
  await api.board.setSecondPerson.mutate({ boardId: board.id, isNeeded: true });
  await drained(instance);
  expect(receiver.requests.map(({ body }) => body)).toMatchObject([
    { type: 'deploy.waiting', data: { commitSha, excerpt: expect.stringContaining('prepared a rollback') } },
    { type: 'deploy.waiting', data: { commitSha, excerpt: expect.stringContaining('lapsed') } },
  ]);
});

test('what was decided or replaced meanwhile is not sent', async ({ instance, api, board, worker, hook }) => {
  const receiver = await hook();
  await whileHeld(instance, async () => {
    await board.addWorker();
    await board.developing();
    const { topicId } = await board.planned();
    await api.topic.post.mutate({ topicId, content: 'Think again.' });
    accepted(await worker.post(await worker.claim(), { ...PLAN, content: 'The second plan.' }));
  });
  await drained(instance);
  expect(receiver.requests.map(({ body }) => body.data.excerpt)).toEqual(['The second plan.']);
  const { deliveries } = await receiver.state();
  expect(deliveries.map(({ status }) => status)).toEqual(['delivered', 'skipped', 'skipped', 'skipped']);
});

test('retries keep their id, wait longer each time, and end', async ({ instance, board, hook }) => {
  const receiver = await hook({ answer: answering(500) });
  await board.planned();
  const pauses = [];
  for (let attempts = 1; attempts < 8; attempts++) {
    const waiting = () => instance.sql`
      select extract(epoch from due_at - now())::float as seconds from delivery
      where webhook_id = ${receiver.id} and attempts = ${attempts} and not holds_receiver`;
    await eventually(waiting).toHaveLength(1);
    pauses.push((await waiting())[0].seconds);
    await hurry(instance, board);
  }
  await eventually(receiver.latest).toMatchObject({
    status: 'failed',
    attempts: 8,
    problem: 'The receiver answered 500.',
  });
  expect(pauses).toEqual(pauses.toSorted((a, b) => a - b));
  expect(new Set(receiver.requests.map(({ headers }) => headers['webhook-id'])).size).toBe(1);
});

test('a receiver that hangs or asks for a pause gets no more, and holds up no other', async ({
  instance,
  board,
  hook,
}) => {
  const hanging = await hook({ answer: () => {} });
  const limited = await hook({ answer: answering(429, { 'retry-after': '900' }) });
  const healthy = await hook();
  for (const _ of [1, 2, 3]) await board.planned();
  await healthy.received(3);
  expect([hanging.requests.length, limited.requests.length]).toEqual([1, 1]);
  const { dueAt, at } = (await limited.state()).deliveries.at(-1);
  expect(Date.parse(dueAt) - Date.parse(at)).toBeGreaterThanOrEqual(900_000);

  limited.answer = answering(204);
  await instance.sql`update delivery set due_at = now() where webhook_id = ${limited.id}`;
  await healthy.sendTest();
  const topicIds = (await limited.received(4)).slice(1).map(({ body }) => body.data.topic.id);
  expect(topicIds).toEqual(healthy.requests.slice(0, 3).map(({ body }) => body.data.topic.id));
});

test('a webhook that is gone is off until a test arrives', async ({ board, hook }) => {
  const receiver = await hook({ format: 'slack', answer: answering(410, {}, 'channel_is_archived') });
  await board.planned();
  await eventually(receiver.state).toMatchObject({
    isOff: true,
    deliveries: [{ status: 'failed', problem: expect.stringContaining('410 (channel_is_archived)') }],
  });
  await board.planned();
  receiver.answer = answering(200);
  await receiver.sendTest();
  await eventually(receiver.state).toMatchObject({ isOff: false, deliveries: [{ type: 'webhook.test' }, {}] });
});

test('a redirect is not followed, and the URL and secret are kept nowhere in the clear', async ({ instance, hook }) => {
  const elsewhere = await startReceiver();
  const receiver = await hook({ answer: answering(307, { location: elsewhere.url }) });
  await receiver.sendTest();
  await eventually(receiver.latest).toMatchObject({ problem: expect.stringContaining('Redirects are not followed') });
  expect(elsewhere.requests).toEqual([]);
  receiver.answer = (response, { url }) => response.writeHead(404).end(`Cannot POST ${url}`);
  await receiver.sendTest();
  await eventually(receiver.latest).toMatchObject({ problem: 'The receiver answered 404.' });
  receiver.close();
  await receiver.sendTest();
  await eventually(receiver.latest).toMatchObject({ problem: 'The receiver could not be reached (ECONNREFUSED).' });

  const tables = ['webhook', 'delivery', 'audit_event'].map(
    (table) => instance.sql`select * from ${instance.sql(table)}`,
  );
  const kept = JSON.stringify([await Promise.all(tables), instance.logs, await receiver.state()]);
  expect(kept).toContain('webhook.added');
  for (const secret of ['T0KEN', receiver.secret]) expect(kept).not.toContain(secret);
});

test('a URL is taken as people paste it, with its password', async ({ api, board, hook: _ }) => {
  const receiver = await startReceiver();
  const add = (url) => api.webhook.add.mutate({ boardId: board.id, name: 'Phone', format: 'ntfy', url });
  const { id } = await add(` <${receiver.url.replace('//', '//ana:100%@')}/ntfy/\u200Balerts/?md=1>\n`);
  await api.webhook.test.mutate({ boardId: board.id, webhookId: id });
  expect((await receiver.received(1))[0]).toMatchObject({
    path: '/ntfy/',
    headers: { authorization: `Basic ${btoa('ana:100%')}` },
    body: { topic: 'alerts' },
  });
  for (const url of [receiver.url, 'file:///hook', 'two words', '']) expect(await codeOf(add(url))).toBe('BAD_REQUEST');
});

test('only an owner manages webhooks, and only an administrator reaches this machine', async ({
  instance,
  api,
  board,
  colleague,
  hook,
}) => {
  const { id: webhookId, url } = await hook();
  const boardId = board.id;
  const { webhook } = colleague.api;
  await api.board.addMember.mutate({ boardId, email: colleague.email, role: 'approver' });
  expect(await codeOf(webhook.list.query({ boardId }))).toBe('FORBIDDEN');

  const own = { boardId: (await colleague.api.board.create.mutate({ name: 'Own' })).id };
  expect(await codeOf(webhook.test.mutate({ ...own, webhookId }))).toBe('NOT_FOUND');
  expect(await codeOf(webhook.remove.mutate({ ...own, webhookId }))).toBe('NOT_FOUND');
  const add = (url) => webhook.add.mutate({ ...own, name: 'Local', format: 'json', url });
  for (const host of ['127.0.0.1', 'localhost', '0x7f.1', '[::ffff:127.0.0.1]'])
    expect(await codeOf(add(url.replace('127.0.0.1', host)))).toBe('FORBIDDEN');

  const receiver = await startReceiver();
  await api.person.setAdmin.mutate({ personId: colleague.id, isAdmin: true });
  const { id } = await add(receiver.url);
  await api.person.setAdmin.mutate({ personId: colleague.id, isAdmin: false });
  await webhook.test.mutate({ ...own, webhookId: id });
  await drained(instance);
  expect((await webhook.list.query(own)).items[0].deliveries[0].problem).toContain('Only an administrator');
  expect(receiver.requests).toEqual([]);
});

test('two servers send each once, and one at a time to a receiver', async ({ instance, board, hook }) => {
  await using _second = await instance.addServer();
  let [open, mostOpen] = [0, 0];
  const slowly = (response) => {
    mostOpen = Math.max(mostOpen, ++open);
    setTimeout(() => response.end(void open--), 10);
  };
  const receivers = [await hook({ answer: slowly }), await hook(), await hook()];
  await whileHeld(instance, async () => {
    for (let n = 0; n < 8; n++) await board.planned();
  });
  await drained(instance);
  const ids = receivers.flatMap(({ requests }) => requests.map(({ headers }) => headers['webhook-id']));
  expect([ids.length, new Set(ids).size, mostOpen]).toEqual([24, 24, 1]);
});

test('a server that stops lets an attempt finish, so that it is not repeated', async ({ instance, board, hook }) => {
  const held = [];
  const receiver = await hook({ answer: (response) => held.push(response) });
  await board.planned();
  await receiver.received(1);
  const restarted = instance.restart();
  held[0].end();
  await restarted;
  expect(await receiver.latest()).toMatchObject({ status: 'delivered', attempts: 1 });
});

test("a restart keeps what is owed, takes over a dead server's lease, and sweeps", async ({
  instance,
  board,
  hook,
}) => {
  const receiver = await hook({ answer: answering(503) });
  await receiver.sendTest();
  await board.planned();
  await receiver.received(2);
  await instance.restart(async () => {
    receiver.answer = answering(200);
    await instance.sql`update delivery set at = at - interval '15 days' where type = 'webhook.test'`;
    // As a server that was killed in the middle of an attempt leaves it, a minute later.
    await instance.sql`update delivery set attempts = 2, holds_receiver = true, due_at = now() where status = 'pending'`;
  });
  await eventually(receiver.state).toMatchObject({ deliveries: [{ status: 'delivered', attempts: 3, problem: null }] });
  expect(receiver.requests).toHaveLength(3);
});
