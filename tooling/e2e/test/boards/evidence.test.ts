import { accepted, BUILT, codeOf, DEPLOYED } from '@holdpoint/test-kit';
import { test } from '@holdpoint/test-kit/fixtures';
import { expect } from 'vitest';

const TESTED = { role: 'tester', kind: 'test_result', result_status: 'success' };

async function evidenceOf({ api }, topicId) {
  const { release } = await api.topic.get.query({ topicId });
  return api.topic.getEvidence.query({ releaseId: release.id });
}

test("a release's evidence is that of the attempt that made it, and so is its rollback's", async ({
  owner,
  colleague,
  board,
  api,
  worker,
}) => {
  const abandoned = await board.developing();
  const topicId = abandoned.topic_id;
  accepted(await worker.post(abandoned, { ...TESTED, content: 'Of the first attempt.', usage: { cost_usd: 0.1 } }));
  accepted(await worker.release(abandoned));
  const task = await worker.claim();
  accepted(await worker.post(task, { role: 'developer', kind: 'progress', content: 'Working.' }));
  accepted(await worker.post(task, { ...TESTED, content: 'Of the second.', usage: { cost_usd: 0.2 } }));
  accepted(await worker.post(task, { ...BUILT, content: 'Pushed.', commit_sha: await board.repo.push() }));

  const evidence = await evidenceOf(owner, topicId);
  expect(evidence.reports.map(({ content }) => content)).toEqual(['Of the second.', 'Pushed.']);
  // The task that wrote the plan named no cost.
  expect(evidence.cost).toEqual({ usd: 0.3, isPartial: true });
  expect(JSON.stringify(evidence)).not.toContain(task.claim_token);

  const releaseId = (await board.topic(topicId)).release.id;
  expect(await codeOf(colleague.api.topic.getEvidence.query({ releaseId }))).toBe('NOT_FOUND');
  await board.approveDeploy(topicId);
  accepted(await worker.post(await worker.claim(), DEPLOYED));
  await board.deployed();
  const rollback = await api.board.prepareRollback.mutate({ releaseId });
  expect(await evidenceOf(owner, rollback.topicId)).toEqual(evidence);
});

test('a cost that no machine named is unknown, not zero', async ({ owner, board }) => {
  const { topicId } = await board.developed();
  expect((await evidenceOf(owner, topicId)).cost.usd).toBeNull();
});

test('a topic is never read with the status of a task that it no longer lists', async ({ instance, board }) => {
  const { topic_id: topicId } = await board.developing();
  let reading;
  await instance.sql.begin(async (sql) => {
    // Holds the reader between the topic and its tasks, while both change.
    await sql`lock table task`;
    reading = instance.store.topics.find(board.id, topicId);
    const waiting = () => instance.sql`select from pg_locks where relation = 'task'::regclass and not granted`;
    await expect.poll(async () => (await waiting()).length, { timeout: 10_000 }).toBeGreaterThan(0);
    await sql`update task set status = 'done' where topic_id = ${topicId}`;
    await sql`update topic set status = 'discussing' where id = ${topicId}`;
  });
  const { topic, tasks } = await reading;
  expect([
    ['developing', 1],
    ['discussing', 0],
  ]).toContainEqual([topic.status, tasks.length]);
});
