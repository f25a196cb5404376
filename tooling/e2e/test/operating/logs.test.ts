import { pairAgent, requestSignIn } from '@holdpoint/test-kit';
import { test } from '@holdpoint/test-kit/fixtures';
import { expect } from 'vitest';

const UUID = /^[0-9a-f-]{36}$/;
const idOf = (response) => response.headers.get('x-request-id');
const linesOf = ({ logs }, id) => logs.map((line) => JSON.parse(line)).filter(({ reqId }) => reqId === id);
const post = (url, headers, body) =>
  fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream', ...headers },
    body: JSON.stringify(body),
  });

test('every answer has an id of its own', async ({ instance, owner }) => {
  const paths = ['/', '/readyz', '/metrics', '/no.png', '/%zz', '/mai/topic', '/mcp', '/api/auth/get-session'];
  const ids = [];
  for (const path of [...paths, '/trpc/account.get', '/trpc/live.changes']) {
    const response = await fetch(instance.url + path, { headers: { cookie: owner.cookie } });
    await response.body?.cancel();
    expect(idOf(response), path).toMatch(UUID);
    ids.push(idOf(response));
  }
  expect(new Set(ids).size).toBe(ids.length);
});

test("a proxy's id is kept only if the proxy is trusted and the id is plain", async ({ instance }) => {
  const ask = async ({ url }, id) => idOf(await fetch(`${url}/readyz`, { headers: { 'x-request-id': id } }));
  expect(await ask(instance, 'from-nginx_0123')).toBe('from-nginx_0123');
  for (const id of ['short', 'x'.repeat(65), 'two words here', '"},{"level":60', 'first-one, second-one'])
    expect(await ask(instance, id)).toMatch(UUID);

  await using other = await instance.addServer({ trustProxy: ['198.18.0.0/15'] });
  expect(await ask(other, 'from-nginx_0123')).toMatch(UUID);
});

test('a fault tells each kind of caller the id under which it is logged', async ({ instance, owner, board }) => {
  const { url, sql } = instance;
  const agent = await pairAgent(instance, owner);
  const topicId = await board.open();
  const draft = { title: 'Private words', raw_mml: 'PROJECT { name: Beacon }' };
  const call = {
    jsonrpc: '2.0',
    id: 1,
    method: 'tools/call',
    params: { name: 'project_draft_create', arguments: draft },
  };

  await sql`alter table audit_event add constraint broken check (false) not valid`;
  const answers = await Promise.all([
    post(`${url}/trpc/topic.post`, { cookie: owner.cookie }, { topicId, content: 'Private words' }),
    post(`${url}/mai/task/claim`, board.worker.headers, {}),
    post(`${url}/agent_api.php?action=project_draft.create`, agent.headers, draft),
    post(`${url}/mcp`, agent.headers, call),
    requestSignIn(url, owner.email),
  ]);
  const texts = await Promise.all(answers.map((answer) => answer.text()));
  await sql`alter table audit_event drop constraint broken`;

  for (const [n, answer] of answers.entries()) {
    expect(texts[n]).toContain(`Request id: ${idOf(answer)}`);
    expect(linesOf(instance, idOf(answer)).find(({ level }) => level === 50).err.message).toContain('"broken"');
  }
  // PostgreSQL quotes the row that it refused.
  expect(instance.logs.join()).not.toMatch(/Failing row|Private words/);
});

test("the sign-in library's own lines name their request", async ({ instance }) => {
  const response = await post(`${instance.url}/api/auth/sign-in/social`, {}, { provider: 'nobody' });
  expect(linesOf(instance, idOf(response))[0].msg).toContain('Provider not found');
});

test('an access line names the route, and nothing that the caller wrote', async ({ instance }) => {
  const lineFor = async (path) => {
    const id = idOf(await fetch(instance.url + path, { headers: { authorization: 'Bearer hunter2' } }));
    await expect.poll(() => linesOf(instance, id)).toHaveLength(1);
    return linesOf(instance, id)[0];
  };
  expect(await lineFor('/trpc/account.get?input="hunter2"')).toMatchObject({
    level: 20,
    method: 'GET',
    route: '/trpc/account.get',
    status: 401,
    ip: '127.0.0.1',
  });
  for (const path of ['/hunter2', '/trpc/hunter2', '/unsubscribe?token=hunter2', '/agent_api.php?action=hunter2'])
    await lineFor(path);
  expect(instance.logs.join()).not.toContain('hunter2');
});
