import { atOnce, pairAgent } from '@holdpoint/test-kit';
import { expect } from 'vitest';
import { addProject, askDraft, quotaLeft, test } from './fixtures.ts';
import { BLINK, BROKEN, SCOPES } from './protocol.ts';

async function pagesOf(agent, action, limit) {
  const pages = [await agent.read(action, { limit })];
  while (pages.at(-1).next_cursor !== null)
    pages.push(await agent.read(action, { limit, cursor: pages.at(-1).next_cursor }));
  return pages.map(({ items }) => items);
}

test('context tells an agent who it is and what it has left', async ({ owner, pair }) => {
  const agent = await pair({ name: 'Greenhouse helper' });
  await askDraft(agent);
  const context = await agent.read('context');
  expect(context).toEqual({
    mode: 'user_pet',
    agent: {
      id: agent.id,
      name: 'Greenhouse helper',
      scopes: expect.toSatisfy((scopes) => scopes.length === SCOPES.length),
    },
    owner: { id: owner.id, username: 'owner' },
    limits: expect.objectContaining({ reads_per_hour: 60, requests_per_day: 10, builds_per_day: 3 }),
    remaining: { reads: 59, requests: 9, builds: 3 },
  });
  expect(await agent.read('agent_status')).toEqual({ ...context, remaining: { reads: 58, requests: 9, builds: 3 } });
});

test('ide.manifest has the layout and the AI mode, and no secret', async ({ agent }) => {
  const manifest = await agent.read('ide.manifest');
  expect(manifest).toMatchObject({
    tabs: expect.arrayContaining([expect.objectContaining({ key: 'ai_pet', title: 'AI agent' })]),
    panels: expect.any(Array),
    widgets: expect.any(Array),
    ai_mode: expect.any(String),
  });
  expect(JSON.stringify(manifest)).not.toMatch(/token|secret|password/i);
});

test('a project is listed briefly and read in full', async ({ api, agent, projectId }) => {
  const brief = { id: projectId, title: 'Blink', status: 'draft', revision: 1 };
  const read = (action = 'projects.get') => agent.read(action, { project_id: projectId });
  expect((await agent.read('projects.list')).items[0]).toEqual(brief);
  expect(await read()).toEqual({ ...brief, raw_mml: BLINK, last_validation: null, last_build: null });

  await api.request.approve.mutate({ requestId: await agent.ask('validate_config', { project_id: projectId }) });
  expect(await read()).toMatchObject({ status: 'valid', last_validation: { valid: true, revision: 1 } });
  expect(await read('get_project')).toEqual(await read());
  expect(await agent.read('list_projects')).toEqual(await agent.read('projects.list'));
});

test('the library has boards and modules, by the keys that MML takes', async ({ agent }) => {
  const { items } = await agent.read('library.list');
  const keys = (kind) => items.filter((item) => item.kind === kind).map(({ key }) => key.toLowerCase());
  expect(keys('board')).toEqual(expect.arrayContaining(['uno', 'esp32', 'esp32-s3', 'esp32-c3']));
  expect(keys('module')).toEqual(expect.arrayContaining('led relay button adc ds18b20 wifi mqtt ota'.split(' ')));
  expect((await pagesOf(agent, 'list_library', 5)).flat()).toEqual(items);
});

test('mml.check gives diagnostics for a read, and stores nothing', async ({ owner, agent }) => {
  const check = async (raw_mml) => (await agent.post('mml.check', { raw_mml })).body.data;
  expect(await check(BLINK)).toEqual({ valid: true, diagnostics: [] });
  const { diagnostics } = await check(BROKEN);
  expect(diagnostics).toContainEqual(
    expect.objectContaining({ severity: 'error', line: 3, column: expect.any(Number), message: expect.any(String) }),
  );
  expect(await quotaLeft(owner, agent)).toEqual({ reads: 58, requests: 10, builds: 3 });
  expect(await agent.read('requests.list')).toEqual({ items: [], next_cursor: null });
});

test('a list has 50 items unless asked for up to 200, and the rest behind a cursor', async ({ instance }) => {
  const person = await instance.addPerson('collector');
  const agent = await pairAgent(instance, person);
  const newestFirst = (await atOnce(201, () => addProject(person))).sort((a, b) => b - a);
  const ids = (items) => items.map(({ id }) => id);

  const first = await agent.read('projects.list');
  expect(ids(first.items)).toEqual(newestFirst.slice(0, 50));
  expect((await pagesOf(agent, 'projects.list', 200)).map(ids)).toEqual([
    newestFirst.slice(0, 200),
    newestFirst.slice(200),
  ]);
  expect((await pagesOf(agent, 'projects.list', 67)).map((items) => items.length)).toEqual([67, 67, 67]);
  await addProject(person);
  expect(ids((await agent.read('projects.list', { cursor: first.next_cursor })).items)).toEqual(
    newestFirst.slice(50, 100),
  );

  for (const input of [{ limit: 201 }, { limit: 0 }, { limit: 1.5 }, { cursor: 'next' }])
    expect((await agent.get('projects.list', input)).code, JSON.stringify(input)).toBe('invalid_request');
});

test("requests, builds and events are paged newest first, and are never another's", async ({
  instance,
  colleague,
  owner,
  pair,
}) => {
  const [agent, sibling] = [await pairAgent(instance, colleague), await pairAgent(instance, colleague)];
  // It fails without a compiler.
  const projectId = await addProject(colleague, 'Broken', BROKEN);
  const [requests, builds] = [[], []];
  for (let round = 0; round < 3; round++) {
    const requestId = await agent.ask('project.build.request', { project_id: projectId });
    await colleague.api.request.approve.mutate({ requestId });
    requests.unshift(requestId);
    builds.unshift((await agent.outcome(requestId)).result.build_id);
  }
  await askDraft(sibling);
  const all = async (action, field) => (await pagesOf(agent, action, 2)).flat().map((item) => item[field]);
  expect(await all('requests.list', 'request_id')).toEqual(requests);
  expect(await all('firmware.list', 'id')).toEqual(builds);
  expect(await all('list_firmware', 'sha256')).toEqual([null, null, null]);
  const events = await all('audit.list', 'id');
  expect(events).toEqual([...new Set(events)].sort((a, b) => b - a));
  expect(new Set(await all('audit.list', 'agent_id'))).toEqual(new Set([agent.id, sibling.id]));

  // An administrator's agent sees no more than anyone's.
  const outsider = await pair();
  await addProject(owner);
  expect((await outsider.read('firmware.list')).items).toEqual([]);
  expect((await outsider.read('projects.list')).items.map(({ id }) => id)).not.toContain(projectId);
});

test('audit.list tells what happened, and nothing of what was written', async ({ api, board, pair, agent }) => {
  const reader = await pair({ scopes: ['read_context'] });
  const [approved, rejected] = [
    await askDraft(agent, { title: 'PRIVATE title', raw_mml: `${BLINK}// PRIVATE text`, human_summary: 'PRIVATE sum' }),
    await askDraft(agent),
  ];
  await api.request.approve.mutate({ requestId: approved, note: 'PRIVATE yes' });
  await api.request.reject.mutate({ requestId: rejected, note: 'PRIVATE no' });
  await board.open();

  const { items } = await reader.read('audit.list', { limit: 200 });
  const story = (id) =>
    items.filter(({ request_id }) => request_id === id).map(({ event, actor }) => [event, actor.kind]);
  expect(story(approved)).toEqual([
    ['request.executed', 'system'],
    ['request.approved', 'person'],
    [expect.stringMatching(/^request\./), 'agent'],
  ]);
  expect(story(rejected)[0]).toEqual(['request.rejected', 'person']);
  expect(items.filter(({ event }) => !/^(agent|request)\./.test(event))).toEqual([]);
  expect(JSON.stringify(items)).not.toMatch(/PRIVATE|vagent_|vpair_|@example\.com|[0-9a-f]{64}/);
});
