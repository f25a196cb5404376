import { accepted, atOnce, codeOf } from '@holdpoint/test-kit';
import { test } from '@holdpoint/test-kit/fixtures';
import { describe, expect } from 'vitest';
import { topicIn } from './topic-in.ts';

const idsOf = (page) => page.items.map((item) => item.id);

test.for([
  ['discussing', ['post', 'approvePlan', 'close']],
  ['plan_approved', ['post', 'stop', 'close']],
  ['developing', ['post', 'stop', 'close']],
  ['dev_done', ['post', 'approveDeploy', 'close']],
  ['deploy_approved', ['post', 'stop', 'close']],
  ['deploying', ['post', 'stop', 'close']],
  ['deployed', ['post', 'close']],
  ['deploy_failed', ['post', 'approveDeploy', 'close']],
])('allowedActions in %s are %j', async ([status, actions], { board, api }) => {
  const { topicId } = await topicIn(status, { board, api });
  expect(await board.topic(topicId)).toMatchObject({ status, allowedActions: actions });
  await api.topic.close.mutate({ topicId });
  expect((await board.topic(topicId)).allowedActions).toEqual(['reopen']);
});

test('a topic with no plan offers no approval', async ({ board }) => {
  expect((await board.topic(await board.open())).allowedActions).toEqual(['post', 'stop', 'close']);
});

describe('blockedBy', () => {
  const blockedBy = async (board, topicId) => (await board.topic(topicId)).blockedBy;

  test('tells a missing machine from a silent one, and from a paused board', async ({ board, api, worker }) => {
    const topicId = await board.open();
    await api.worker.setKinds.mutate({ workerId: worker.id, kinds: ['deploy'] });
    expect(await blockedBy(board, topicId)).toBe('no_machine');
    const replier = await board.addWorker(['reply']);
    expect(await blockedBy(board, topicId)).toBe('machine_offline');
    await replier.thread(topicId);
    expect(await blockedBy(board, topicId)).toBe('no_runner');
    await replier.release(await replier.claim());
    expect(await blockedBy(board, topicId)).toBeNull();
    await api.board.pause.mutate({ boardId: board.id });
    expect(await blockedBy(board, topicId)).toBe('board_paused');
  });

  test('tells a busy machine from one that has stopped asking, and pages hear of that', async ({
    instance,
    board,
    worker,
  }) => {
    const running = await board.open().then(() => worker.claim());
    const topicId = await board.open();
    expect(await blockedBy(board, topicId)).toBe('machines_busy');
    accepted(await worker.post(running, { done: 1 }));
    expect(await blockedBy(board, topicId)).toBeNull();

    using watch = instance.store.feed.watch([`board:${board.id}`]);
    await instance.sql`update worker_contact set asked_at = asked_at || '{"reply": 1}' where worker_id = ${worker.id}`;
    await instance.store.workers.known.renew();
    expect(await watch.next(10_000)).toHaveLength(1);
    expect(await blockedBy(board, topicId)).toBe('no_runner');
  });

  test('knows at once that a runner has hung up', async ({ instance, api, board, worker }) => {
    const asksFor = async () => (await api.worker.list.query({ boardId: board.id })).items[0].asksFor;
    const runner = new AbortController();
    const waiting = worker.client.POST('/task/claim', { body: { kinds: ['reply'], wait: 30 }, signal: runner.signal });
    await expect.poll(() => instance.store.feed.watched).toContain(`work:${board.id}`);
    expect(await asksFor()).toEqual(['reply']);
    runner.abort();
    await expect(waiting).rejects.toThrow();
    await expect.poll(asksFor).toEqual([]);
  });

  test('tells a deploy ahead from a slot that is held', async ({ board, api, worker }) => {
    const running = await board.deploying();
    const { topicId } = await board.developed();
    await board.approveDeploy(topicId);
    expect(await blockedBy(board, running.topic_id)).toBeNull();
    expect(await blockedBy(board, topicId)).toBe('deploy_ahead');
    accepted(await worker.release(running));
    expect(await blockedBy(board, topicId)).toBe('deploy_slot_held');
    await api.board.freeDeploySlot.mutate({ boardId: board.id });
    expect(await blockedBy(board, topicId)).toBeNull();
  });
});

test('topic.list pages newest first, undisturbed by new topics, and filters by state', async ({ board, api }) => {
  const [a, b, c, d] = [await board.open(), await board.open(), await board.open(), await board.open()];
  await api.topic.close.mutate({ topicId: c });
  const list = (options) => api.topic.list.query({ boardId: board.id, limit: 2, ...options });

  const first = await list();
  await board.open();
  const second = await list({ cursor: first.nextCursor });
  expect([idsOf(first), idsOf(second), second.nextCursor]).toEqual([[d, c], [b, a], null]);
  expect(idsOf(await list({ statuses: ['closed'] }))).toEqual([c]);
});

test('topic.listPosts pages back from the end and forward from a post', async ({ board, api }) => {
  const { id: topicId, lastPostId } = await board.topic(await board.open());
  const posted = await atOnce(4, () => api.topic.post.mutate({ topicId, content: 'More.' }));
  const [a, b, c, d, e] = [lastPostId, ...posted.map((post) => post.postId)].sort((x, y) => x - y);
  const page = async (options) => {
    const answer = await api.topic.listPosts.query({ topicId, limit: 2, ...options });
    return [idsOf(answer), answer.hasMore];
  };

  expect(await page()).toEqual([[d, e], true]);
  expect(await page({ before: d })).toEqual([[b, c], true]);
  expect(await page({ before: b })).toEqual([[a], false]);
  expect(await page({ after: a })).toEqual([[b, c], true]);
  expect(await page({ after: c })).toEqual([[d, e], false]);
  expect(await page({ after: e })).toEqual([[], false]);
});

test('topic.getPost finds a post only in its own thread', async ({ board, api }) => {
  const { topicId, planPostId: postId } = await board.planned();
  expect(await api.topic.getPost.query({ topicId, postId })).toMatchObject({ id: postId, kind: 'plan' });
  expect(await codeOf(api.topic.getPost.query({ topicId: await board.open(), postId }))).toBe('NOT_FOUND');
});

test("a person's text keeps its content, and a title becomes one line", async ({ board, worker }) => {
  const content = "  '); drop table post; -- <b>é</b>\r\n\0\ud800";
  const { topic, posts } = await worker.thread(await board.open(' Two\r\n\tlines ', content));
  expect(topic.title).toBe('Two lines');
  expect(posts[0].content).toBe("  '); drop table post; -- <b>é</b>\r\n\ufffd\ufffd");
});

test('a blank or oversized title or content opens no topic', async ({ board, api }) => {
  expect(await codeOf(board.open(' \n'))).toBe('BAD_REQUEST');
  expect(await codeOf(board.open('t'.repeat(201)))).toBe('BAD_REQUEST');
  expect(await codeOf(board.open('A change', ' \n'))).toBe('BAD_REQUEST');
  expect(await codeOf(board.open('A change', 'x'.repeat(256 * 1024 + 1)))).toBe('BAD_REQUEST');
  expect(idsOf(await api.topic.list.query({ boardId: board.id }))).toEqual([]);
});
