import { accepted, BUILT, endLease, expire, outcome, PLAN } from '@holdpoint/test-kit';
import { test } from '@holdpoint/test-kit/fixtures';
import { describe, expect } from 'vitest';
import { lastSystemPost, systemPosts } from './system-posts.ts';

const ALL = { max: 32 };
const correct = (api, topicId) => api.topic.post.mutate({ topicId, content: 'Make it blue instead.' });

describe('replies', () => {
  test('many posts queue one reply', async ({ board, api, worker }) => {
    const topicId = await board.open();
    await correct(api, topicId);
    await correct(api, topicId);
    const tasks = await worker.claimAll(ALL);
    expect(tasks).toHaveLength(1);
    accepted(await worker.post(tasks[0], { done: 1 }));
    expect(await worker.claimAll()).toEqual([]);
  });

  test.for([
    ['a message', { done: 1 }],
    ['a plan', PLAN],
  ])('posts made while a reply runs queue one more, to start after %s', async ([, ending], { board, api, worker }) => {
    const topicId = await board.open();
    const running = await worker.claim();
    await correct(api, topicId);
    await correct(api, topicId);
    expect(await (await board.addWorker()).claimAll()).toEqual([]);

    accepted(await worker.post(running, ending));
    expect(await worker.claimAll(ALL)).toMatchObject([{ kind: 'reply', topic_id: topicId, attempt: 1 }]);
  });

  test('a quiet post queues none', async ({ board, api, worker }) => {
    const { topicId } = await board.planned();
    await api.topic.post.mutate({ topicId, content: 'A note for people.', quiet: true });
    expect(await worker.claimAll()).toEqual([]);
  });

  test.for(['developing', 'deploying'])('a reply runs beside %s', async (status, { board, api, worker }) => {
    const task = await board[status]();
    await correct(api, task.topic_id);
    expect(await worker.post(await worker.claim(), { done: 1 })).toMatchObject({ topic_status: status });
    expect(outcome(await worker.lease(task))).toBe('ok');
  });

  test('Stop cancels the running reply and the one behind it', async ({ board, api, worker }) => {
    const topicId = await board.open();
    const running = await worker.claim();
    await correct(api, topicId);
    await api.topic.stop.mutate({ topicId });
    expect(outcome(await worker.post(running, PLAN))).toBe('claim_lost');
    expect(await worker.claimAll()).toEqual([]);
    expect(await board.status(topicId)).toBe('discussing');
  });
});

// These mostly wait for the server to notice, so they wait together.
describe.concurrent('expiry', () => {
  test('shows when the lease runs out, though no worker calls', async ({ board, expect }) => {
    const task = await board.deploying({ lease_seconds: 2 });
    await expect.poll(() => board.status(task.topic_id), { timeout: 20_000 }).toBe('deploy_failed');
    const expiry = (await board.worker.thread(task.topic_id)).posts.at(-1);
    expect(expiry.ts_a).toBeGreaterThanOrEqual(task.lease_until);
  });

  test('loses the claim from the moment that the lease ends', async ({ instance, board, worker }) => {
    await board.open();
    const task = await worker.claim();
    await endLease(instance, task);
    const answers = await Promise.all([worker.post(task, PLAN), worker.lease(task), worker.release(task)]);
    expect(answers.map(outcome)).toEqual(['claim_lost', 'claim_lost', 'claim_lost']);
  });

  test('offers a develop again under a new token, and keeps the state', async ({ instance, board, worker }) => {
    const first = await board.developing();
    await expire(instance, first);
    expect(await board.status(first.topic_id)).toBe('developing');
    expect(await lastSystemPost(board, first.topic_id)).toMatch(/build-box.*expired/);

    const second = await worker.claim();
    expect(second).toMatchObject({ id: first.id, kind: 'develop', attempt: 2 });
    expect(second.claim_token).not.toBe(first.claim_token);
    const built = { ...BUILT, commit_sha: board.repo.first };
    expect(outcome(await worker.post(first, built))).toBe('claim_lost');
    expect(await worker.post(second, built)).toMatchObject({ topic_status: 'dev_done' });
  });

  test('offers a reply again, which absorbs the queued one', async ({ instance, board, api, worker }) => {
    const topicId = await board.open();
    const first = await worker.claim();
    await correct(api, topicId);
    await expire(instance, first);

    const offered = await worker.claimAll(ALL);
    expect(offered).toMatchObject([{ id: first.id, attempt: 2 }]);
    accepted(await worker.post(offered[0], { done: 1 }));
    expect(await worker.claimAll()).toEqual([]);
  });

  test('fails a develop the third time, back to discussing', async ({ instance, board, api, worker }) => {
    const plan = await board.planned();
    await api.topic.approvePlan.mutate(plan);
    for (const attempt of [1, 2, 3]) {
      const task = await worker.claim();
      expect(task.attempt).toBe(attempt);
      await expire(instance, task);
    }
    expect(await board.status(plan.topicId)).toBe('discussing');
    expect(await worker.claimAll()).toEqual([]);
    expect((await systemPosts(board, plan.topicId)).filter((text) => text.includes('expired'))).toHaveLength(3);

    await api.topic.approvePlan.mutate(plan);
    expect(await worker.claim()).toMatchObject({ kind: 'develop', attempt: 1 });
  });

  test('fails a reply the third time, and keeps the state', async ({ instance, board, api, worker }) => {
    const { topicId } = await board.developed();
    await correct(api, topicId);
    for (const _ of [1, 2, 3]) await expire(instance, await worker.claim());
    expect(await worker.claimAll()).toEqual([]);
    expect(await board.status(topicId)).toBe('dev_done');
  });

  test('of the last attempt leaves a correction its own reply', async ({ instance, board, api, worker }) => {
    const topicId = await board.open();
    for (const _ of [1, 2]) await expire(instance, await worker.claim());
    const last = await worker.claim();
    await correct(api, topicId);
    await expire(instance, last);
    expect(await worker.claimAll(ALL)).toMatchObject([{ kind: 'reply', attempt: 1 }]);
  });

  test('never offers a deploy again, and calls its outcome unknown', async ({ instance, board, api, worker }) => {
    const task = await board.deploying();
    await expire(instance, task);
    expect(await board.status(task.topic_id)).toBe('deploy_failed');
    expect(await lastSystemPost(board, task.topic_id)).toMatch(/expired.*unknown/);
    await api.board.freeDeploySlot.mutate({ boardId: board.id });
    expect(await worker.claimAll()).toEqual([]);
  });

  test("is all that ends a revoked worker's claim", async ({ instance, board, api, worker }) => {
    const task = await board.developing();
    const other = await board.addWorker();
    await api.worker.revoke.mutate({ workerId: worker.id });
    expect(await other.claimAll()).toEqual([]);
    await expire(instance, task);
    expect(await other.claim()).toMatchObject({ id: task.id, attempt: 2 });
  });
});
