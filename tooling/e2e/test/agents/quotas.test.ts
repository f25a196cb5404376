import { atOnce, codeOf, pairAgent, startInstance, tally } from '@holdpoint/test-kit';
import { expect } from 'vitest';
import { addProject, ageQuotas, askAndReject, askDraft, quotaLeft, test } from './fixtures.ts';
import { BLINK, BROKEN } from './protocol.ts';

const reads = async (agent, count) => tally(await atOnce(count, async () => (await agent.get('ide.manifest')).code));
const draft = (agent) => agent.post('project_draft.create', { raw_mml: BLINK });

/** The wait shrinks while the test runs, by at most as long as a test may take. */
function expectWait({ status, code, headers }, seconds) {
  expect([status, code]).toEqual([429, 'quota_exceeded']);
  expect(headers.get('retry-after')).toMatch(/^\d+$/);
  expect(Number(headers.get('retry-after'))).toSatisfy((wait) => wait <= seconds && wait > seconds - 60);
}

test('reads are counted over the last 3,600 seconds', async ({ instance, agent }) => {
  expect(await reads(agent, 20)).toEqual({ ok: 20 });
  await ageQuotas(instance, agent, '40 minutes');
  expect(await reads(agent, 41)).toEqual({ ok: 40, quota_exceeded: 1 });
  expectWait(await agent.get('context'), 20 * 60);

  await ageQuotas(instance, agent, '18 minutes');
  expectWait(await agent.get('context'), 2 * 60);
  await ageQuotas(instance, agent, '2 minutes');
  expect(await reads(agent, 21)).toEqual({ ok: 20, quota_exceeded: 1 });
  expectWait(await agent.get('context'), 40 * 60);
});

test('every read counts, and a request is no read', async ({ owner, pair, agent, projectId }) => {
  const input = { project_id: projectId, request_id: await askDraft(agent) };
  const lists = ['audit.list', 'projects.list', 'library.list', 'firmware.list', 'requests.list'];
  const actions = ['context', 'ide.manifest', 'projects.get', 'requests.get', ...lists];
  for (const action of actions) await agent.read(action, input);
  expect(await quotaLeft(owner, agent)).toEqual({ reads: 51, requests: 9, builds: 3 });

  await reads(agent, 51);
  for (const action of actions) expect((await agent.get(action, input)).code, action).toBe('quota_exceeded');
  expect((await agent.post('mml.check', { raw_mml: BLINK })).code).toBe('quota_exceeded');
  expect((await draft(agent)).code).toBe('ok');
  expect(await reads(await pair(), 1)).toEqual({ ok: 1 });
});

test('requests count for 24 hours, whatever became of them', async ({ instance, owner, api, agent, projectId }) => {
  await api.request.approve.mutate({ requestId: await askDraft(agent) });
  await askAndReject(owner, agent, 1, 'project.build.request', { project_id: projectId });
  await ageQuotas(instance, agent, '20 hours');
  await askAndReject(owner, agent, 7, 'project.validate.request', { project_id: projectId });
  await agent.ask('project.update.request', { project_id: projectId, raw_mml: BLINK });

  expectWait(await draft(agent), 4 * 3600);
  expectWait(await agent.post('project.build.request', { project_id: projectId }), 4 * 3600);
  expect(await quotaLeft(owner, agent)).toEqual({ reads: 60, requests: 0, builds: 2 });
  await ageQuotas(instance, agent, '4 hours');
  expect([(await draft(agent)).code, (await draft(agent)).code]).toEqual(['ok', 'ok']);
  expectWait(await draft(agent), 20 * 3600);
});

test('three of them may be builds', async ({ instance, owner, agent, projectId }) => {
  const build = () => agent.post('project.build.request', { project_id: projectId });
  await askAndReject(owner, agent, 1, 'project_draft.create', { raw_mml: BLINK });
  await ageQuotas(instance, agent, '10 hours');
  await askAndReject(owner, agent, 3, 'project.build.request', { project_id: projectId });
  expectWait(await build(), 24 * 3600);
  expect(await quotaLeft(owner, agent)).toMatchObject({ requests: 6, builds: 0 });

  // With both used up, the wait is until both have room.
  await askAndReject(owner, agent, 6, 'project_draft.create', { raw_mml: BLINK });
  expectWait(await draft(agent), 14 * 3600);
  expectWait(await build(), 24 * 3600);
  await ageQuotas(instance, agent, '24 hours');
  expect((await build()).code).toBe('ok');
});

test('a request is open until it is decided, however old its quota', async ({ instance, owner, api, pair, agent }) => {
  const [first, second] = [await addProject(owner, 'One', BROKEN), await addProject(owner)];
  const build = async (by, id) => (await by.post('project.build.request', { project_id: id })).code;
  const requestId = await agent.ask('project.build.request', { project_id: first });
  await atOnce(9, () => askDraft(agent));
  await ageQuotas(instance, agent, '48 hours');
  expect([await build(agent, second), (await draft(agent)).code]).toEqual([
    'build_request_open',
    'too_many_open_requests',
  ]);
  expect(await build(await pair(), first)).toBe('ok');

  await api.request.approve.mutate({ requestId });
  expect(await build(agent, second)).toBe('ok');
  expect((await draft(agent)).code).toBe('too_many_open_requests');
});

test('answers carry RateLimit headers for the quotas that the action uses', async ({ agent, projectId }) => {
  const told = ({ headers }) => ['-policy', '', '-limit', '-remaining'].map((end) => headers.get(`ratelimit${end}`));
  expect(told(await agent.get('context'))).toEqual(['"reads";q=60;w=3600', '"reads";r=59;t=3600', '60', '59']);
  expect(told(await agent.post('project.build.request', { project_id: projectId }))).toEqual([
    '"requests";q=10;w=86400, "builds";q=3;w=86400',
    '"requests";r=9;t=86400, "builds";r=2;t=86400',
    '3',
    '2',
  ]);
  await reads(agent, 59);
  const { headers } = await agent.get('context');
  expect([headers.get('ratelimit-remaining'), headers.get('ratelimit-reset')]).toEqual([
    '0',
    headers.get('retry-after'),
  ]);
});

test("an operator's limits are in force, and are the ones reported", async () => {
  const agentLimits = {
    readsPerHour: 5,
    requestsPerDay: 4,
    buildsPerDay: 2,
    openRequests: 3,
    openBuilds: 2,
    activeAgents: 1,
  };
  await using instance = await startInstance({ agentLimits });
  const owner = await instance.addPerson('ada');
  const agent = await pairAgent(instance, owner);
  const limits = {
    reads_per_hour: 5,
    requests_per_day: 4,
    builds_per_day: 2,
    open_requests: 3,
    open_build_requests: 2,
    active_agents: 1,
  };
  const get = (path) => fetch(instance.url + path);
  expect((await (await get('/agent_manifest.php')).json()).limits).toMatchObject(limits);
  expect((await agent.read('context')).limits).toMatchObject(limits);
  for (const text of [
    await (await get('/agent_context.php')).text(),
    await (await get('/agent_api_reference.php')).text(),
    (await owner.api.relay.preparePackage.query({ agentId: agent.id })).text,
  ])
    expect(text).toContain('5 reads an hour and 4 requests a day');

  expect(await reads(agent, 5)).toEqual({ ok: 4, quota_exceeded: 1 });
  expect(await codeOf(pairAgent(instance, owner))).toBe('CONFLICT');
  const input = { project_id: await addProject(owner) };
  const builds = [await agent.ask('build_request', input), await agent.ask('build_request', input)];
  expect((await agent.post('build_request', input)).code).toBe('build_request_open');
  expect([(await draft(agent)).code, (await draft(agent)).code]).toEqual(['ok', 'too_many_open_requests']);
  for (const requestId of builds) await owner.api.request.reject.mutate({ requestId });
  expect((await agent.post('build_request', input)).code).toBe('quota_exceeded');
  expect([(await draft(agent)).code, (await draft(agent)).code]).toEqual(['ok', 'quota_exceeded']);
});

test('under a lowered limit, Retry-After is the time until a call really fits', async ({ instance, agent }) => {
  await reads(agent, 3);
  await ageQuotas(instance, agent, '30 minutes');
  await reads(agent, 2);
  await using stricter = await instance.addServer({ agentLimits: { readsPerHour: 2 } });
  expectWait(await agent.at(stricter).get('context'), 3600);
});
