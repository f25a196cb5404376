import { pairAgent, readAnswer } from '@holdpoint/test-kit';
import { expect } from 'vitest';
import { addProject, ageQuotas, askDraft, quotaLeft, test } from './fixtures.ts';
import { ACTIONS, BLINK, draftOfSize, inputFor, MISSING_ID, SCOPES } from './protocol.ts';

const send = ({ url }, query, init) => fetch(`${url}/agent_api.php?${query}`, init).then(readAnswer);
const refusal = (code) => ({ status: 'error', error: { code, message: expect.stringMatching(/\w+ \w+ \w+/) } });

test('of ten broken rules the first gives the code', async ({ instance, api, pair, agent, projectId }) => {
  const reader = await pair({ scopes: ['read_projects'] });
  const build = await agent.ask('project.build.request', { project_id: projectId });
  for (let open = 1; open < 10; open++) await askDraft(agent);
  const call = { headers: {}, action: 'project.flash', method: 'PUT', body: `[${' '.repeat(65_536)}` };
  const mend = (change) => () => Object.assign(call, change);

  // Each step mends only the rule that was reported.
  const ladder = [
    [401, 'unauthorized', mend({ headers: reader.headers })],
    [400, 'unknown_action', mend({ action: 'project.build.request' })],
    [405, 'method_not_allowed', mend({ method: 'POST' })],
    [403, 'scope_required', mend({ headers: agent.headers })],
    [413, 'payload_too_large', mend({ body: JSON.stringify({ project_id: MISSING_ID, human_summary: 7 }) })],
    [400, 'invalid_request', mend({ body: JSON.stringify({ project_id: MISSING_ID }) })],
    [404, 'not_found', mend({ body: JSON.stringify({ project_id: projectId }) })],
    [409, 'build_request_open', mend({ action: 'project.validate.request' })],
    [409, 'too_many_open_requests', () => api.request.reject.mutate({ requestId: build })],
    [429, 'quota_exceeded', () => ageQuotas(instance, agent, '24 hours')],
  ];
  for (const [status, code, next] of ladder) {
    const answer = await send(instance, `action=${call.action}`, call);
    expect([answer.status, answer.body]).toEqual([status, refusal(code)]);
    expect(answer.headers.has('retry-after'), code).toBe(status === 429);
    await next();
  }
  const { status, body } = await send(instance, `action=${call.action}`, call);
  expect([status, body]).toEqual([200, { status: 'ok', data: expect.any(Object) }]);
});

test('only an agent token in the Authorization header counts', async ({ instance, owner, api, agent }) => {
  const { token } = agent;
  const { key } = await api.apiKey.create.mutate({ name: 'script' });
  const body = JSON.stringify({ raw_mml: BLINK, token, agent_token: token, access_token: token });
  const answers = await Promise.all([
    send(instance, `action=context&token=${token}&agent_token=${token}&access_token=${token}`),
    send(instance, 'action=mml.check', { method: 'POST', body }),
    send(instance, 'action=context', { headers: { cookie: owner.cookie } }),
    ...[token, `Basic ${token}`, 'Bearer', `Bearer ${token.slice(0, -1)}`, `Bearer ${key}`].map((authorization) =>
      send(instance, 'action=context', { headers: { authorization } }),
    ),
  ]);
  for (const { status, code } of answers) expect([status, code]).toEqual([401, 'unauthorized']);
});

test('no action accepts terms, writes, builds, flashes or reaches a shell', async ({ agent }) => {
  const wishes = ['account.acceptTerms', 'project.create', 'project.delete', 'project.build', 'request.approve'];
  for (const action of [...wishes, 'firmware.flash', 'settings.update', 'shell', '', 'constructor', '__proto__'])
    expect((await agent.post(action)).code, action).toBe('unknown_action');
});

test.for(ACTIONS)('$name takes only its method, and needs only its scope', async (action, { api, pair, projectId }) => {
  const { name, aliases, method, scope } = action;
  const [right, wrong] = method === 'GET' ? ['get', 'post'] : ['post', 'get'];
  const input = inputFor(action, { project_id: projectId, raw_mml: BLINK, request_id: MISSING_ID });
  const allowed = await pair({ scopes: [scope ?? 'read_firmware'] });
  const denied = scope && (await pair({ scopes: SCOPES.filter((other) => other !== scope) }));

  for (const spelling of [name, ...aliases]) {
    expect((await allowed[wrong](spelling, input)).code).toBe('method_not_allowed');
    if (denied) expect((await denied[right](spelling, input)).code).toBe('scope_required');
    const { code, body } = await allowed[right](spelling, input);
    expect(code).toBe(name === 'requests.get' ? 'not_found' : 'ok');
    const requestId = body.data?.request_id;
    if (!requestId) continue;
    expect((await allowed.read('requests.get', { request_id: requestId })).action).toBe(name);
    await api.request.reject.mutate({ requestId });
  }
  for (const field of action.required) {
    const { [field]: _, ...rest } = input;
    const { body } = await allowed[right](name, rest);
    expect(body.error).toEqual({ code: 'invalid_request', message: expect.stringContaining(field) });
  }
});

test('a body may have 65,536 bytes and no more, announced or not', async ({ instance, agent }) => {
  expect((await agent.post('project_draft.create', draftOfSize(65_536))).code).toBe('ok');
  expect((await agent.post('project_draft.create', draftOfSize(65_537))).code).toBe('payload_too_large');
  const body = new Blob([JSON.stringify(draftOfSize(65_537))]).stream();
  const chunked = { method: 'POST', headers: agent.headers, body, duplex: 'half' };
  expect((await send(instance, 'action=project_draft.create', chunked)).code).toBe('payload_too_large');
});

test('a body is JSON whatever it is labelled as', async ({ instance, agent }) => {
  const body = Buffer.from(JSON.stringify({ raw_mml: BLINK }));
  for (const type of [null, 'text/plain', 'application/x-www-form-urlencoded', 'multipart/form-data', 'json']) {
    const headers = { ...agent.headers, ...(type && { 'content-type': type }) };
    expect((await send(instance, 'action=mml.check', { method: 'POST', headers, body })).code, type).toBe('ok');
  }
});

test('an id is a number or a string of digits', async ({ agent, projectId }) => {
  const validate = async (id) => (await agent.post('project.validate.request', { project_id: id })).code;
  for (const id of [projectId, `${projectId}`, `00${projectId}`]) expect(await validate(id)).toBe('ok');
  for (const id of ['', 'one', `${projectId}x`, `${projectId}.0`, '1e0', '0x1', -1, 1.5, true, null, [projectId], {}])
    expect(await validate(id), JSON.stringify(id)).toBe('invalid_request');
  expect((await agent.get('projects.get', { project_id: '1 or 1=1' })).code).toBe('invalid_request');
});

test("another's project or request looks like a missing one", async ({ instance, colleague, pair, agent }) => {
  const [stranger, sibling] = [await pairAgent(instance, colleague), await pair()];
  const theirs = {
    project_id: [await addProject(colleague)],
    request_id: [await askDraft(stranger), await askDraft(sibling)],
  };
  for (const { name, method, required } of ACTIONS) {
    const [field] = required;
    const look = async (id) => {
      const { status, body } = await agent[method.toLowerCase()](name, { [field]: id, raw_mml: BLINK });
      return [status, body.error.code, body.error.message.replace(id, 'N')];
    };
    for (const id of theirs[field] ?? []) {
      expect(await look(id)).toEqual([404, 'not_found', expect.any(String)]);
      expect(await look(id)).toEqual(await look(MISSING_ID));
    }
  }
});

test('a refused call stores no request and uses no quota', async ({ instance, owner, agent, projectId }) => {
  const draft = (body) =>
    send(instance, 'action=project_draft.create', { method: 'POST', headers: agent.headers, body });
  await agent.ask('project.build.request', { project_id: projectId });
  const before = await quotaLeft(owner, agent);

  for (const body of ['', '{"raw_mml":', 'null', '[]', '"text"', 'raw_mml=x', '{"raw_mml":" \\n"}', '{"raw_mml":7}'])
    expect((await draft(body)).code, body).toBe('invalid_request');
  const answers = await Promise.all([
    agent.get('nothing'),
    agent.post('context'),
    agent.post('mml.check', draftOfSize(70_000)),
    agent.get('projects.list', { limit: 'all' }),
    agent.get('projects.get', { project_id: MISSING_ID }),
    agent.get('requests.get', { request_id: MISSING_ID, wait: 50 }),
    agent.post('project.validate.request', { project_id: MISSING_ID }),
    agent.post('project.build.request', { project_id: projectId }),
  ]);
  expect(answers.map(({ status }) => status)).toEqual([400, 405, 413, 400, 404, 404, 404, 409]);
  expect(await quotaLeft(owner, agent)).toEqual(before);
  expect((await agent.read('requests.list')).items).toHaveLength(1);
});

test('while the database is away, an agent is told to try again', async ({ instance, agent }) => {
  await instance.database.whileDown(async () => {
    const { status, headers, body } = await agent.get('context');
    expect([status, body, headers.has('retry-after')]).toEqual([503, refusal('unavailable'), true]);
  });
  await expect.poll(async () => (await agent.get('context')).code, { timeout: 10_000 }).toBe('ok');
});
