import { createClient } from '@holdpoint/client';
import { accepted, atOnce, BUILT, codeOf, expire, outcome, PLAN, TestWorker, tally } from '@holdpoint/test-kit';
import { test as base } from '@holdpoint/test-kit/fixtures';
import { expect } from 'vitest';
import { systemPosts } from './system-posts.ts';

/** `apiAt(n)` and `workerAt(n)` are the same person and machine, on one server or the other by turns. */
const test = base
  .extend('urls', { scope: 'file' }, async ({ instance }, { onCleanup }) => {
    const second = await instance.addServer();
    onCleanup(() => second[Symbol.asyncDispose]());
    return [instance.url, second.url];
  })
  .extend('sides', ({ urls, owner: { cookie }, worker }) => ({
    apiAt: (n) => createClient({ url: urls[n % 2], headers: { cookie } }),
    workerAt: (n) => new TestWorker(urls[n % 2], worker.id, worker.secret),
  }));

test.for([
  ['approvePlan', 'planned'],
  ['approveDeploy', 'developed'],
])('of many %s at once, one counts and makes one task', async ([approve, reach], { board, sides }) => {
  const subject = await board[reach]();
  const codes = await atOnce(10, (n) => codeOf(sides.apiAt(n).topic[approve].mutate(subject)));
  expect(tally(codes)).toEqual({ OK: 1, CONFLICT: 9 });
  const claims = await atOnce(10, (n) => sides.workerAt(n).claimAll({ max: 32 }));
  expect(claims.flat()).toHaveLength(1);
});

test('each task goes to one claim, and none is left', async ({ board, sides }) => {
  const topicIds = await atOnce(20, () => board.open());
  const claims = await atOnce(16, (n) => sides.workerAt(n).claimAll({ max: 2 }));
  expect(claims.flatMap((tasks) => tasks.map((task) => task.topic_id)).sort()).toEqual(topicIds.sort());
});

test('repeats of one claim get the same task', async ({ board, sides }) => {
  await atOnce(4, () => board.open());
  const tasks = await atOnce(8, (n) => sides.workerAt(n).claim({ client_claim_id: 'once' }));
  expect(new Set(tasks.map((task) => task.claim_token)).size).toBe(1);
});

test('repeats of one result make one post and one release', async ({ instance, board, sides }) => {
  const task = await board.developing();
  const result = { ...BUILT, client_msg_id: 'result', commit_sha: board.repo.first };
  const answers = await atOnce(10, (n) => sides.workerAt(n).post(task, result));
  expect(new Set(answers.map((answer) => accepted(answer).post_id)).size).toBe(1);
  expect(await instance.sql`select id from release where board_id = ${board.id}`).toHaveLength(1);
});

test('of different endings of one task, one counts', async ({ board, worker, sides }) => {
  await board.open();
  const task = await worker.claim();
  const answers = await atOnce(10, (n) => sides.workerAt(n).post(task, PLAN));
  expect(tally(answers.map(outcome))).toEqual({ ok: 1, claim_lost: 9 });
});

test('posts at once are all kept, and queue one reply', async ({ board, worker, sides }) => {
  const { topicId, planPostId } = await board.planned();
  await atOnce(12, (n) => sides.apiAt(n).topic.post.mutate({ topicId, content: `Post ${n}` }));
  expect((await worker.thread(topicId, planPostId)).posts).toHaveLength(12);
  expect(await worker.claimAll({ max: 32 })).toHaveLength(1);
});

test('an approval that races a revised plan never leaves a develop', async ({ board, api, worker, sides }) => {
  for (const n of [0, 1, 2, 3]) {
    const plan = await board.planned();
    await api.topic.post.mutate({ ...plan, content: 'Make it blue instead.' });
    const reply = await worker.claim();
    await Promise.all([codeOf(sides.apiAt(n).topic.approvePlan.mutate(plan)), sides.workerAt(n + 1).post(reply, PLAN)]);
    expect([await board.status(plan.topicId), await worker.claimAll()]).toEqual(['discussing', []]);
  }
});

test('two approved deploys never run together', async ({ board, sides }) => {
  for (const _ of [1, 2]) await board.approveDeploy((await board.developed()).topicId);
  expect((await atOnce(10, (n) => sides.workerAt(n).claimAll())).flat()).toHaveLength(1);
});

test('an expiry is recorded once, though both servers watch for it', async ({ instance, board, sides }) => {
  const task = await board.developing();
  await expire(instance, task);
  expect((await sides.workerAt(1).claim()).attempt).toBe(2);
  expect((await systemPosts(board, task.topic_id)).filter((text) => text.includes('expired'))).toHaveLength(1);
});
