import { createClient } from '@holdpoint/client';
import { codeOf } from '@holdpoint/test-kit';
import { expect } from 'vitest';
import { addProject, askDraft, isWaiting, quotaLeft, startWaiting, test, until } from './fixtures.ts';
import { BLINK, BROKEN, FAST_BLINK, PENDING } from './protocol.ts';

const ERROR_ON_LINE_3 = expect.arrayContaining([expect.objectContaining({ severity: 'error', line: 3 })]);

async function approved(api, agent, requestId, note) {
  await api.request.approve.mutate({ requestId, note });
  return agent.outcome(requestId);
}

test('nothing changes and nothing runs before the owner approves', async ({ api, agent, projectId }) => {
  const look = () =>
    Promise.all([api.project.list.query({}), api.project.get.query({ projectId }), api.build.list.query({})]);
  const before = await look();
  const input = { project_id: projectId, raw_mml: FAST_BLINK, status: 'approved', approved: true };
  for (const action of [
    'project_draft.create',
    'project.validate.request',
    'project.build.request',
    'project.update.request',
  ]) {
    const { data } = (await agent.post(action, input)).body;
    expect(data).toMatchObject({ request_id: expect.any(Number), status: PENDING });
    expect(await agent.read('requests.get', data)).toMatchObject({ action, status: PENDING, result: null, note: null });
    expect(await look()).toEqual(before);
    await api.request.reject.mutate({ requestId: data.request_id, note: 'Not today.' });
    expect(await agent.outcome(data.request_id)).toMatchObject({
      status: 'rejected',
      result: null,
      note: 'Not today.',
    });
  }
  expect(await look()).toEqual(before);
});

test('an approved draft becomes a project', async ({ api, agent }) => {
  const requestId = await askDraft(agent, { title: 'Porch light' });
  const { result, ...request } = await approved(api, agent, requestId, 'Go on.');
  expect(request).toMatchObject({
    request_id: requestId,
    action: 'project_draft.create',
    status: 'executed',
    note: 'Go on.',
  });
  expect(await agent.read('projects.get', { project_id: result.project_id })).toMatchObject({
    title: 'Porch light',
    revision: 1,
    raw_mml: BLINK,
  });
  for (const procedure of ['approve', 'reject'])
    expect(await codeOf(api.request[procedure].mutate({ requestId }))).toBe('CONFLICT');
});

test('the person sees the real payload and its errors, as the agent does', async ({ api, agent }) => {
  const { data } = (await agent.post('project_draft.create', { raw_mml: BROKEN, human_summary: 'A harmless blink.' }))
    .body;
  expect(data).toMatchObject({ status: PENDING, valid: false, diagnostics: ERROR_ON_LINE_3 });
  expect(await api.request.get.query({ requestId: data.request_id })).toMatchObject({
    agentName: 'Helper',
    title: 'Broken',
    summary: 'A harmless blink.',
    rawMml: BROKEN,
    verdict: { diagnostics: data.diagnostics },
  });
  expect(await approved(api, agent, data.request_id)).toMatchObject({
    status: 'executed',
    result: { project_id: expect.any(Number) },
  });
});

test('only the owner, in a session, decides', async ({ instance, api, colleague, agent }) => {
  const requestId = await askDraft(agent);
  const { key } = await api.apiKey.create.mutate({ name: 'script' });
  const script = createClient({ url: instance.url, headers: { authorization: `Bearer ${key}` } });
  for (const procedure of ['approve', 'reject']) {
    const attempt = (by) => codeOf(by.request[procedure].mutate({ requestId }));
    expect([await attempt(colleague.api), await attempt(script)]).toEqual(['NOT_FOUND', 'FORBIDDEN']);
  }
  expect(await codeOf(colleague.api.request.get.query({ requestId }))).toBe('NOT_FOUND');
  expect((await api.request.get.query({ requestId })).status).toBe(PENDING);
});

test('a request expires after 7 days, and is no longer open', async ({ instance, api, agent, projectId }) => {
  const [old, young] = [await agent.ask('build_request', { project_id: projectId }), await askDraft(agent)];
  await instance.sql`update request set created_at = now() - interval '167 hours 58 minutes' where id = ${young}`;
  await instance.sql`update request set created_at = now() - interval '168 hours' where id = ${old}`;
  expect(await codeOf(api.request.approve.mutate({ requestId: old }))).toBe('CONFLICT');
  expect((await agent.outcome(old)).status).toBe('expired');
  expect((await agent.post('build_request', { project_id: projectId })).code).toBe('ok');
  expect((await approved(api, agent, young)).status).toBe('executed');
});

test('a validation or a build uses the revision that it was asked for', async ({ owner, api, agent }) => {
  const projectId = await addProject(owner, 'Broken', BROKEN);
  const [validation, build] = [
    await agent.ask('validate_config', { project_id: projectId }),
    await agent.ask('build_request', { project_id: projectId }),
  ];
  await api.project.update.mutate({ projectId, revision: 1, rawMml: BLINK });
  expect(await api.request.get.query({ requestId: build })).toMatchObject({
    revision: 1,
    baseMml: BROKEN,
    projectRevision: 2,
  });

  expect(await approved(api, agent, validation)).toMatchObject({
    status: 'executed',
    result: { revision: 1, valid: false, diagnostics: ERROR_ON_LINE_3 },
  });
  expect(await approved(api, agent, build)).toMatchObject({
    status: 'failed',
    result: { revision: 1, diagnostics: ERROR_ON_LINE_3 },
  });
  expect(await agent.read('projects.get', { project_id: projectId })).toMatchObject({
    status: 'draft',
    revision: 2,
    last_build: { revision: 1, status: 'failed', sha256: null },
  });
});

test('an update makes a revision, or fails if the project has moved on', async ({ api, agent, projectId }) => {
  const update = (raw_mml) => agent.ask('project.update.request', { project_id: projectId, raw_mml });
  const [first, stale] = [await update(FAST_BLINK), await update(BROKEN)];
  expect(await approved(api, agent, first)).toMatchObject({ status: 'executed', result: { revision: 2 } });
  expect(await approved(api, agent, stale)).toMatchObject({
    status: 'failed',
    result: { error: { message: expect.stringContaining('revision 1') } },
  });
  expect(await agent.read('projects.get', { project_id: projectId })).toMatchObject({
    revision: 2,
    raw_mml: FAST_BLINK,
  });
  expect((await api.project.getRevision.query({ projectId, revision: 1 })).rawMml).toBe(BLINK);
  expect(await codeOf(api.project.update.mutate({ projectId, revision: 1, rawMml: BROKEN }))).toBe('CONFLICT');
});

test('MML comes back as sent, less a wrapper that approves nothing', async ({ api, agent }) => {
  const sent = `  // Привет, “мир” 🌱\r\n${BLINK.replaceAll('\n', '\t\r\n')}\r\n`;
  const wrap = (text) => `<<MWOS_BEGIN::confirm>>${text}<<MWOS_END>>`;
  for (const [raw_mml, kept] of [
    [sent, sent],
    [wrap(BLINK.trim()), BLINK.trim()],
  ]) {
    const { data } = (await agent.post('project_draft.create', { raw_mml })).body;
    expect(data).toMatchObject({ status: PENDING, valid: true });
    const { result } = await approved(api, agent, data.request_id);
    expect((await agent.read('projects.get', result)).raw_mml).toBe(kept);
  }
  expect((await agent.post('mml.check', { raw_mml: wrap(`\n${BLINK}`) })).body.data.valid).toBe(true);
  expect((await agent.post('project_draft.create', { raw_mml: wrap('\n') })).code).toBe('invalid_request');
  const projectId = await addProject({ api }, 'Pasted', wrap(BLINK.trim()));
  const requestId = await agent.ask('project.update.request', {
    project_id: projectId,
    raw_mml: wrap(FAST_BLINK.trim()),
  });
  expect(await api.request.get.query({ requestId })).toMatchObject({
    baseMml: BLINK.trim(),
    rawMml: FAST_BLINK.trim(),
  });
});

test('a wait ends with the decision, on any server, for one read', async ({ other, owner, api, agent }) => {
  const requestId = await askDraft(agent);
  const { answer } = await startWaiting(owner, agent, () => agent.at(other).outcome(requestId));
  await api.request.approve.mutate({ requestId: await askDraft(agent) });
  await api.request.reject.mutate({ requestId });
  expect((await answer).status).toBe('rejected');
  expect(await quotaLeft(owner, agent)).toMatchObject({ reads: 59 });
});

test('a wait also ends with its time, a hang-up or the server', async ({ instance, owner, agent }) => {
  const request_id = await askDraft(agent);
  for (const wait of [0, 1]) expect((await agent.read('requests.get', { request_id, wait })).status).toBe(PENDING);
  for (const wait of [51, -1, 'long'])
    expect((await agent.get('requests.get', { request_id, wait })).code).toBe('invalid_request');

  const hangUp = new AbortController();
  await startWaiting(owner, agent, () =>
    agent.get('requests.get', { request_id, wait: 50 }, hangUp.signal).catch(() => {}),
  );
  expect(isWaiting(instance, owner)).toBe(true);
  hangUp.abort();
  await until(() => !isWaiting(instance, owner));

  const leaving = await instance.addServer();
  const { answer } = await startWaiting(owner, agent, () => agent.at(leaving).outcome(request_id));
  await leaving[Symbol.asyncDispose]();
  expect((await answer).status).toBe(PENDING);
});
