import { accepted, codeOf, DEPLOYED, PLAN } from '@holdpoint/test-kit';
import { test } from '@holdpoint/test-kit/fixtures';
import { expect } from 'vitest';

test('costs add up by topic and month, and one that was not reported is unknown', async ({ api, board, worker }) => {
  const boardId = board.id;
  async function answered(...usages) {
    const topicId = await board.open();
    const task = await worker.claim();
    for (const usage of usages) accepted(await worker.post(task, { usage }));
    accepted(await worker.post(task, { done: 1 }));
    return topicId;
  }
  const priced = await answered({ cost_usd: 0.1 }, { cost_usd: 0.2, input_tokens: 5 });
  const partly = await answered({ cost_usd: 1 }, { output_tokens: 900 });
  const free = await answered({ cost_usd: 0 });
  const silent = await answered();

  const { month, spentUsd } = (await api.board.get.query({ boardId })).budget;
  expect(spentUsd).toBe(1.3);
  expect((await api.board.listCostsByMonth.query({ boardId })).items).toEqual([
    { month, costUsd: 1.3, tasks: 4, unknownTasks: 2 },
  ]);
  expect((await api.board.listCostsByTopic.query({ boardId, month })).items).toMatchObject([
    { topicId: partly, costUsd: 1, unknownTasks: 1 },
    { topicId: priced, costUsd: 0.3, unknownTasks: 0 },
    { topicId: free, costUsd: 0, unknownTasks: 0 },
    { topicId: silent, costUsd: null, unknownTasks: 1 },
  ]);
  expect((await api.board.listCostsByTopic.query({ boardId, month: '2001-01' })).items).toEqual([]);

  await answered({ cost_usd: 1e308 }, { cost_usd: 1e308 });
  expect((await api.board.listCostsByMonth.query({ boardId })).items[0].costUsd).toBeGreaterThan(1e9);
});

test('a cap holds back replies and development but no deploy, until it is raised', async ({
  api,
  board,
  worker,
  colleague,
}) => {
  const boardId = board.id;
  const ready = await board.developed();
  const planned = await board.planned();
  await api.board.addMember.mutate({ boardId, email: colleague.email, role: 'approver' });
  expect(await codeOf(colleague.api.board.setMonthlyCap.mutate({ boardId, capUsd: 1 }))).toBe('FORBIDDEN');
  expect(await codeOf(api.board.setMonthlyCap.mutate({ boardId, capUsd: -1 }))).toBe('BAD_REQUEST');
  await api.board.setMonthlyCap.mutate({ boardId, capUsd: 1 });

  await board.open();
  const running = await worker.claim();
  for (let step = 0; step < 10; step++) accepted(await worker.post(running, { usage: { cost_usd: 0.1 } }));
  accepted(await worker.post(running, PLAN));
  const asked = await board.open();
  await api.topic.approvePlan.mutate(planned);
  await board.approveDeploy(ready.topicId);
  for (const topicId of [asked, planned.topicId]) expect((await board.topic(topicId)).blockedBy).toBe('cap_reached');
  const tasks = await worker.claimAll({ max: 3 });
  expect(tasks).toMatchObject([{ kind: 'deploy' }]);
  accepted(await worker.post(tasks[0], DEPLOYED));

  const waiting = worker.claimAll({ wait: 30, max: 3 });
  await api.board.setMonthlyCap.mutate({ boardId, capUsd: 1.01 });
  expect(await waiting).toMatchObject([{ kind: 'reply' }, { kind: 'develop' }]);
});

test('a new month releases a claim that is waiting', async ({ instance, api, board, worker }) => {
  await board.open();
  accepted(await worker.post(await worker.claim(), { done: 1, usage: { cost_usd: 5 } }));
  await api.board.setMonthlyCap.mutate({ boardId: board.id, capUsd: 5 });
  const topicId = await board.open();
  expect(await worker.claimAll()).toEqual([]);

  const waiting = worker.claim({ wait: 30 });
  await expect.poll(() => instance.store.feed.watched).toContain(`work:${board.id}`);
  await instance.sql`update board set spent_month = '2001-01' where id = ${board.id}`;
  await instance.store.boards.wakeIdleClaims();
  expect((await waiting).topic_id).toBe(topicId);
});
