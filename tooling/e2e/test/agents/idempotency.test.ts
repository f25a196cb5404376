import { atOnce } from '@holdpoint/test-kit';
import { expect } from 'vitest';
import { addProject, askDraft, quotaLeft, test } from './fixtures.ts';
import { BLINK, FAST_BLINK, MISSING_ID } from './protocol.ts';

async function withKey(agent, action, input) {
  const { status, code, body } = await agent.post(action, input, { 'idempotency-key': 'the-key' });
  return body.data ? [body.data.request_id, body.data.status] : [status, code];
}

test('a repeat gives the first request, at no quota, in its present status', async ({ other, owner, api, agent }) => {
  const first = await withKey(agent, 'project_draft.create', { title: 'Blink', raw_mml: BLINK });
  expect(await withKey(agent.at(other), 'project_create', { raw_mml: BLINK, title: 'Blink' })).toEqual(first);
  await api.request.approve.mutate({ requestId: first[0] });
  expect(await withKey(agent, 'project_draft.create', { title: 'Blink', raw_mml: BLINK })).toEqual([
    first[0],
    'executed',
  ]);
  expect(await quotaLeft(owner, agent)).toEqual({ reads: 60, requests: 9, builds: 3 });
});

test('a repeat or a conflict comes before the open requests and the quota', async ({ owner, agent, projectId }) => {
  const first = await withKey(agent, 'project.build.request', { project_id: projectId });
  await atOnce(9, () => askDraft(agent));
  expect(await withKey(agent, 'project.build.request', { project_id: `${projectId}` })).toEqual(first);
  expect(await withKey(agent, 'project.build.request', { project_id: await addProject(owner) })).toEqual([
    409,
    'idempotency_conflict',
  ]);
  expect(await withKey(agent, 'project.build.request', { project_id: MISSING_ID })).toEqual([404, 'not_found']);
});

test('any other body, or another action, is a conflict', async ({ owner, agent, projectId }) => {
  const input = { project_id: projectId, raw_mml: BLINK };
  await withKey(agent, 'project.update.request', input);
  for (const [action, change] of [
    ['project.update.request', { raw_mml: FAST_BLINK }],
    ['project.update.request', { human_summary: 'The same, really.' }],
    ['project.validate.request', {}],
  ])
    expect(await withKey(agent, action, { ...input, ...change })).toEqual([409, 'idempotency_conflict']);
  expect(await quotaLeft(owner, agent)).toMatchObject({ requests: 9 });
});

test("a key is its agent's own, and without one a repeat is a new request", async ({ pair, agent }) => {
  const keyed = async (by) => (await withKey(by, 'project_draft.create', { raw_mml: BLINK }))[0];
  const ids = [await keyed(agent), await keyed(await pair()), await askDraft(agent), await askDraft(agent)];
  expect(new Set(ids).size).toBe(4);
});

test('a refused call does not use its key up', async ({ api, agent, projectId }) => {
  const input = { project_id: projectId };
  const requestId = await agent.ask('project.build.request', input);
  expect(await withKey(agent, 'project.build.request', input)).toEqual([409, 'build_request_open']);
  await api.request.reject.mutate({ requestId });
  expect(await withKey(agent, 'project.build.request', input)).toEqual([
    expect.any(Number),
    'pending_user_confirmation',
  ]);
});
