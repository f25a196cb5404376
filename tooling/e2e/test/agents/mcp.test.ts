import { atOnce } from '@holdpoint/test-kit';
import { isJSONRPCErrorResponse } from '@modelcontextprotocol/client';
import { describe, expect } from 'vitest';
import { ageQuotas, askDraft, isWaiting, quotaLeft, startWaiting, test, until } from './fixtures.ts';
import { CURRENT, connectMcp } from './mcp-client.ts';
import { ACTIONS, BLINK, draftOfSize, inputFor, MISSING_ID, PENDING } from './protocol.ts';

const toolName = ({ name }) => name.replaceAll('.', '_');

describe.for([
  ['of 2025', 'legacy'],
  ['of 2026', CURRENT],
])('a client %s', ([, mode]) => {
  test('lists the tools, asks for a draft and sees its outcome', async ({ owner, api, agent }) => {
    const { client, call } = await connectMcp(agent, mode);
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name).sort()).toEqual(ACTIONS.map(toolName).sort());
    expect(client.getInstructions()).toMatch(/until they approve[\s\S]*60 reads an hour[\s\S]*MODULE/);
    expect(await quotaLeft(owner, agent)).toEqual({ reads: 60, requests: 10, builds: 3 });

    const { data, content } = await call('project_draft_create', { title: 'By MCP', raw_mml: BLINK });
    expect(data.status).toBe(PENDING);
    expect(content).toEqual([{ type: 'text', text: JSON.stringify(data) }]);
    const requestId = data.request_id;
    expect(await api.request.get.query({ requestId })).toMatchObject({ via: 'mcp', rawMml: BLINK });

    const { answer } = await startWaiting(owner, agent, () =>
      call('requests_get', { request_id: requestId, wait: 50 }),
    );
    await api.request.approve.mutate({ requestId, note: 'Nice.' });
    const outcome = (await answer).data;
    expect(outcome).toMatchObject({ status: 'executed', note: 'Nice.' });
    expect((await call('projects_get', outcome.result)).data).toMatchObject({ title: 'By MCP', raw_mml: BLINK });
  });

  test('may reach another server with every request', async ({ instance, other, agent }) => {
    let sent = 0;
    const inTurn = (_url, init) => fetch(`${(sent++ % 2 ? other : instance).url}/mcp`, init);
    const { call } = await connectMcp(agent, mode, { fetch: inTurn });
    for (const reads of [59, 58, 57]) expect((await call('context')).data.remaining.reads).toBe(reads);
  });

  test('meets the rules in their order', async ({ instance, api, pair, agent, projectId }) => {
    const [reader, { call }] = [
      await connectMcp(await pair({ scopes: ['read_projects'] }), mode),
      await connectMcp(agent, mode),
    ];
    const build = await agent.ask('project.build.request', { project_id: projectId });
    await atOnce(9, () => askDraft(agent));
    const huge = { project_id: 'first', human_summary: 'x'.repeat(65_536) };
    const answers = [
      await reader.call('project_flash', huge),
      await reader.call('project_build_request', huge),
      await call('project_build_request', huge),
      await call('project_build_request', { project_id: MISSING_ID, human_summary: 7 }),
      await call('project_build_request', { project_id: MISSING_ID }),
      await call('project_build_request', { project_id: projectId }),
      await call('project_validate_request', { project_id: projectId }),
    ];
    await api.request.reject.mutate({ requestId: build });
    await ageQuotas(instance, agent, '23 hours');
    answers.push(await call('project_validate_request', { project_id: projectId }));

    expect(answers.map(({ code }) => code)).toEqual([
      ...['unknown_action', 'scope_required', 'payload_too_large', 'invalid_request', 'not_found'],
      ...['build_request_open', 'too_many_open_requests', 'quota_exceeded'],
    ]);
    for (const { data, content } of answers) expect(JSON.parse(content[0].text)).toEqual(data);
    const { message, retry_after_seconds: wait } = answers.at(-1).data.error;
    expect(wait).toSatisfy((seconds) => seconds > 3500 && seconds <= 3600);
    expect(message).toContain(`${wait} seconds`);
  });

  test('ends its wait by hanging up', async ({ instance, owner, agent }) => {
    const { client, call } = await connectMcp(agent, mode);
    const input = { request_id: await askDraft(agent), wait: 50 };
    const { answer } = await startWaiting(owner, agent, () => call('requests_get', input).catch(() => 'gone'));
    expect(isWaiting(instance, owner)).toBe(true);
    await client.close();
    await until(() => !isWaiting(instance, owner));
    expect(await answer).toBe('gone');
  });

  test('is answered when the server stops during its wait', async ({ instance, owner, agent }) => {
    const leaving = await instance.addServer();
    const { call } = await connectMcp(agent.at(leaving), mode);
    const input = { request_id: await askDraft(agent), wait: 50 };
    const { answer } = await startWaiting(owner, agent, () => call('requests_get', input));
    await leaving[Symbol.asyncDispose]();
    expect((await answer).data.status).toBe(PENDING);
  });

  test('is shut out by a revocation, also during a wait', async ({ owner, api, agent }) => {
    const { client, call } = await connectMcp(agent, mode);
    const input = { request_id: await askDraft(agent), wait: 50 };
    const { answer } = await startWaiting(owner, agent, () => call('requests_get', input));
    await api.agent.revoke.mutate({ agentId: agent.id });
    expect((await answer).code).toBe('unauthorized');
    await expect(client.listTools()).rejects.toThrow(/401|unauthorized/i);
  });
});

test('an agent is shown only the tools of its scopes', async ({ pair }) => {
  const { client } = await connectMcp(await pair({ scopes: ['read_projects', 'request_build'] }));
  const names = (await client.listTools()).tools.map(({ name }) => name);
  expect(names.sort()).toEqual([
    'project_build_request',
    'projects_get',
    'projects_list',
    'requests_get',
    'requests_list',
  ]);
});

test('each tool says what it needs, and whether it only reads', async ({ agent }) => {
  const { tools } = await (await connectMcp(agent)).client.listTools();
  for (const action of ACTIONS) {
    const { name, description, inputSchema, annotations } = tools.find(({ name }) => name === toolName(action));
    const asks = /^(create|request)_/.test(action.scope);
    expect([name, description]).toEqual([expect.stringMatching(/^[a-z_]{1,64}$/), expect.stringMatching(/\w+ \w+/)]);
    expect([inputSchema.type, inputSchema.required ?? []]).toEqual(['object', action.required]);
    expect(annotations, name).toMatchObject(
      asks ? { readOnlyHint: false, destructiveHint: false } : { readOnlyHint: true },
    );
  }
});

test('a tool answers as its action does, under any of its names', async ({ agent, projectId }) => {
  const { call } = await connectMcp(agent);
  const values = { project_id: projectId, request_id: await askDraft(agent) };
  for (const action of ACTIONS.filter(({ method, name }) => method === 'GET' && name !== 'context')) {
    const expected = await agent.read(action.name, inputFor(action, values));
    for (const name of [toolName(action), action.name, ...action.aliases])
      expect((await call(name, inputFor(action, values))).data, name).toEqual(expected);
  }
});

test('arguments may have 65,536 bytes and no more', async ({ agent }) => {
  const { call } = await connectMcp(agent);
  expect((await call('project_draft_create', draftOfSize(65_536))).code).toBe('ok');
  expect((await call('project_draft_create', draftOfSize(65_537))).code).toBe('payload_too_large');
});

test("an idempotency key is an argument, and the same as the API's header", async ({ agent }) => {
  const { call } = await connectMcp(agent);
  const { body } = await agent.post('project_draft.create', { raw_mml: BLINK }, { 'idempotency-key': 'k' });
  expect((await call('project_draft_create', { raw_mml: BLINK, idempotency_key: 'k' })).data).toEqual(body.data);
  expect((await call('project_draft_create', { raw_mml: 'x', idempotency_key: 'k' })).code).toBe(
    'idempotency_conflict',
  );
});

test('what is not a message from an agent is refused over HTTP', async ({ instance, owner, agent }) => {
  const list = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' });
  const plain = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
  const send = (headers, body = list, method = 'POST') =>
    fetch(`${instance.url}/mcp`, { method, headers: { ...plain, ...headers }, body });

  for (const headers of [{}, { authorization: 'Bearer vagent_wrong' }, { cookie: owner.cookie }]) {
    const response = await send(headers, '{');
    expect([response.status, response.headers.get('www-authenticate')]).toEqual([401, 'Bearer realm="Holdpoint"']);
    const answer = await response.json();
    expect(answer).toSatisfy(isJSONRPCErrorResponse);
    expect(answer.error).toMatchObject({ code: 401, message: expect.stringContaining('/agent_context.php') });
  }
  const refused = [
    await send({ ...agent.headers, origin: 'https://elsewhere.example' }),
    await send({ ...agent.headers, origin: 'null' }),
    await send(agent.headers, '{'),
    await send(agent.headers, ''),
    await send(agent.headers, '7'),
    await send({ ...agent.headers, 'content-type': 'text/plain' }),
    await send(agent.headers, null, 'GET'),
  ];
  expect(refused.map(({ status }) => status)).toEqual([403, 403, 400, 400, 400, 415, 405]);
  for (const response of refused)
    expect(await response.json()).toMatchObject({ jsonrpc: '2.0', error: { code: expect.any(Number) } });
  expect(await (await send({ ...agent.headers, origin: instance.url })).text()).toContain('projects_list');
});
