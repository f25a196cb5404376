import { pairAgent, registerWorker } from '@holdpoint/test-kit';
import { expect } from 'vitest';
import { askDraft, test } from './fixtures.ts';

const waiting = async ({ api }) =>
  (await api.inbox.list.query({})).items.map(({ kind, requestId }) => requestId ?? kind);

test('a request is in the inbox exactly while it is open', async ({ instance, colleague, owner }) => {
  const { api } = colleague;
  const agent = await pairAgent(instance, colleague);
  const ids = [];
  for (let made = 0; made < 4; made++) ids.push(await askDraft(agent));
  expect([await waiting(colleague), await waiting(owner)]).toEqual([ids, []]);

  await api.request.approve.mutate({ requestId: ids[0] });
  await api.request.reject.mutate({ requestId: ids[1] });
  await instance.sql`update request set created_at = now() - interval '168 hours' where id = ${ids[2]}`;
  await agent.outcome(ids[2]);
  expect(await waiting(colleague)).toEqual([ids[3]]);
  await api.agent.revoke.mutate({ agentId: agent.id });
  expect(await waiting(colleague)).toEqual([]);
});

test('boards and agents share one inbox, oldest first', async ({ instance, owner, api, board, agent, projectId }) => {
  const build = await agent.ask('project.build.request', { project_id: projectId });
  await board.planned();
  const draft = await askDraft(agent);
  await registerWorker(instance.url, board.id);
  await board.developed();

  expect(await waiting(owner)).toEqual([build, 'plan', draft, 'machine', 'deploy']);
  expect(await api.inbox.list.query({ limit: 2 })).toMatchObject({
    items: [{ kind: 'request', requestKind: 'build', agentName: 'Helper', title: 'Blink' }, { kind: 'plan' }],
    total: 5,
  });
});
