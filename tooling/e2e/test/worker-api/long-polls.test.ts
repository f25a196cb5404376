import { accepted, DEPLOYED, endLease, outcome, TestWorker } from '@holdpoint/test-kit';
import { test as base } from '@holdpoint/test-kit/fixtures';
import { expect, vi } from 'vitest';

// Claims wait on a second server, so whatever a test does through the first must cross the database to wake them.
const test = base.extend('other', { scope: 'file' }, async ({ instance }, { onCleanup }) => {
  const other = await instance.addServer();
  onCleanup(() => other[Symbol.asyncDispose]());
  return other;
});

const isWaiting = (server, board) => server.store.feed.watched.includes(`work:${board.id}`);
const until = (condition) => vi.waitUntil(condition, { timeout: 10_000, interval: 10 });

/** Starts a long poll, and returns once it has found nothing and sleeps. */
async function startWaiting(server, board, signal) {
  const worker = new TestWorker(server.url, board.worker.id, board.worker.secret);
  const answer = worker.client.POST('/task/claim', { body: { wait: 50 }, signal }).then(({ data }) => data);
  await until(() => isWaiting(server, board));
  // A server decides a board's commands in order, so this one is answered after the poll's first look.
  expect(await worker.claimAll()).toEqual([]);
  return { answer };
}

test('a poll that nothing answers is held open, and ends with no tasks', async ({ board, other }) => {
  const answer = new TestWorker(other.url, board.worker.id, board.worker.secret).requestClaim({ wait: 1 });
  await until(() => isWaiting(other, board));
  expect(await answer).toEqual({ _res: 'ok', tasks: [] });
});

/** Each sets a board up with nothing to claim, and gives the change that offers a task. */
const OFFERS = {
  'a new topic': async ({ board }) => board.open,
  async 'an approval'({ board, api }) {
    const plan = await board.planned();
    return () => api.topic.approvePlan.mutate(plan);
  },
  async 'the end of the reply ahead'({ board, api }) {
    const topicId = await board.open();
    const task = await board.worker.claim();
    await api.topic.post.mutate({ topicId, content: 'Make it blue instead.' });
    return () => board.worker.post(task, { done: 1 });
  },
  async 'the end of the deploy ahead'({ board }) {
    const task = await board.deploying();
    await board.approveDeploy((await board.developed()).topicId);
    return () => board.worker.post(task, DEPLOYED);
  },
  async 'a freed slot'({ board, api }) {
    const task = await board.deploying();
    accepted(await board.worker.release(task));
    await board.approveDeploy(task.topic_id);
    return () => api.board.freeDeploySlot.mutate({ boardId: board.id });
  },
  async 'an expiry'({ instance, board }) {
    const task = await board.developing();
    return () => endLease(instance, task);
  },
  async 'a resumed board'({ board, api }) {
    await api.board.pause.mutate({ boardId: board.id });
    await board.open();
    return () => api.board.resume.mutate({ boardId: board.id });
  },
};

test.for(Object.keys(OFFERS))('a poll is woken by %s', async (cause, { instance, other, board, api }) => {
  const offer = await OFFERS[cause]({ instance, board, api });
  const { answer } = await startWaiting(other, board);
  // The slow poll is left with no board to look at, so only a notification can do it.
  using _ = vi.spyOn(other.store.feed, 'watched', 'get').mockReturnValue([]);
  await offer();
  expect(accepted(await answer).tasks).toHaveLength(1);
});

test('a poll finds a task whose notification was lost', async ({ instance, other, board, api }) => {
  await api.board.pause.mutate({ boardId: board.id });
  const topicId = await board.open();
  await instance.store.feed.flush();
  const { answer } = await startWaiting(other, board);
  await instance.sql`update board set status = 'active' where id = ${board.id}`;
  expect(await answer).toMatchObject({ tasks: [{ topic_id: topicId }] });
});

test('a client that hung up claims nothing', async ({ other, board, worker }) => {
  const hangUp = new AbortController();
  const { answer } = await startWaiting(other, board, hangUp.signal);
  hangUp.abort();
  await expect(answer).rejects.toThrow(/abort/);
  await until(() => !isWaiting(other, board));

  const topicId = await board.open();
  expect(await worker.claim()).toMatchObject({ topic_id: topicId, attempt: 1 });
});

test('a worker that is revoked while it waits gets no task', async ({ other, board, api, worker }) => {
  const { answer } = await startWaiting(other, board);
  await api.worker.revoke.mutate({ workerId: worker.id });
  await board.open();
  expect(outcome(await answer)).toBe('unauthorized_or_pending');
  expect((await (await board.addWorker()).claim()).attempt).toBe(1);
});

test('many waiting claims hold up nothing else, and each gets one task', async ({ board, worker }) => {
  const answers = Promise.all(Array.from({ length: 40 }, () => worker.claim({ wait: 50 })));
  const topicIds = [];
  while (topicIds.length < 40) topicIds.push(await board.open());
  expect((await answers).map((task) => task.topic_id).sort()).toEqual(topicIds.sort());
});

test('a server that shuts down answers its polls first', async ({ instance, board }) => {
  const server = await instance.addServer();
  const { answer } = await startWaiting(server, board).finally(() => server[Symbol.asyncDispose]());
  expect(await answer).toEqual({ _res: 'ok', tasks: [] });
});
