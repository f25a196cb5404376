import { accepted, ageWorker, DEPLOYED, registerWorker } from '@holdpoint/test-kit';
import { test } from '@holdpoint/test-kit/fixtures';
import { expect } from 'vitest';

async function waiting({ api }, board) {
  const { items } = await api.inbox.list.query({});
  return items.filter((item) => item.boardId === board.id).map((item) => [item.kind, item.topicId ?? item.workerId]);
}

test('a topic is in the inbox exactly while it waits for a decision', async ({ owner, board, api, worker }) => {
  const plan = await board.planned();
  await board.open();
  expect(await waiting(owner, board)).toEqual([['plan', plan.topicId]]);
  await api.topic.close.mutate(plan);
  expect(await waiting(owner, board)).toEqual([]);
  await api.topic.reopen.mutate(plan);
  await api.topic.approvePlan.mutate(plan);
  expect(await waiting(owner, board)).toEqual([]);
  await worker.claimAll({ max: 32 });

  const { topicId } = await board.developed();
  expect(await waiting(owner, board)).toEqual([['deploy', topicId]]);
  await board.approveDeploy(topicId);
  expect(await waiting(owner, board)).toEqual([]);
  accepted(await worker.post(await worker.claim(), { ...DEPLOYED, result_status: 'failed' }));
  expect(await waiting(owner, board)).toEqual([['failure', topicId]]);
  await board.approveDeploy(topicId);
  accepted(await worker.post(await worker.claim(), DEPLOYED));
  expect(await waiting(owner, board)).toEqual([]);
});

test('each person sees what they may decide, oldest first', async ({ instance, board, api, colleague }) => {
  const plan = ['plan', (await board.planned()).topicId];
  const machine = ['machine', (await registerWorker(instance.url, board.id)).id];
  const deploy = ['deploy', (await board.developed()).topicId];
  expect(await waiting(colleague, board)).toEqual([]);

  const expected = { viewer: [], member: [], approver: [plan, deploy], owner: [plan, machine, deploy] };
  for (const [role, items] of Object.entries(expected)) {
    await api.board.addMember.mutate({ boardId: board.id, email: colleague.email, role });
    expect(await waiting(colleague, board), role).toEqual(items);
  }
  expect(await colleague.api.inbox.list.query({ limit: 1 })).toMatchObject({ items: [{ kind: 'plan' }], total: 3 });
});

test('a machine leaves it when it is approved, rejected or too old', async ({ instance, owner, board, api }) => {
  const [rejected, old] = [await registerWorker(instance.url, board.id), await registerWorker(instance.url, board.id)];
  await board.addWorker();
  expect(await waiting(owner, board)).toHaveLength(2);
  await api.worker.revoke.mutate({ workerId: rejected.id });
  await ageWorker(instance, old, '24 hours');
  expect(await waiting(owner, board)).toEqual([]);
});
