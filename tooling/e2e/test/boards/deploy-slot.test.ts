import { LIMITS } from '@holdpoint/domain';
import { accepted, codeOf, DEPLOYED, endLease, expire, outcome, PLAN } from '@holdpoint/test-kit';
import { test } from '@holdpoint/test-kit/fixtures';
import { describe, expect } from 'vitest';
import { systemPosts } from './system-posts.ts';

const LATE = { ...DEPLOYED, client_msg_id: 'result', content: 'It finished after all.' };

const ENDINGS = {
  expired: (task, { instance }) => expire(instance, task),
  released: async (task, { worker }) => accepted(await worker.release(task)),
  stopped: (task, { api }) => api.topic.stop.mutate({ topicId: task.topic_id }),
  closed: (task, { api }) => api.topic.close.mutate({ topicId: task.topic_id }),
  async superseded(task, { api, worker }) {
    await api.topic.post.mutate({ topicId: task.topic_id, content: 'Make it blue instead.' });
    accepted(await worker.post(await worker.claim({ kinds: ['reply'] }), PLAN));
  },
};

async function failures(api, board) {
  const { items } = await api.inbox.list.query({});
  return items.filter((item) => item.boardId === board.id && item.kind === 'failure').map((item) => item.topicId);
}

async function approveAnother(board) {
  const next = await board.developed();
  await board.approveDeploy(next.topicId);
  return next;
}

const live = async (board, task) => (await board.worker.thread(task.topic_id)).board.live_commit_sha;
const commitOf = (task) => JSON.parse(task.payload).commit_sha;
const timesShown = async (board, task) =>
  (await systemPosts(board, task.topic_id)).filter((text) => text.includes(LATE.content)).length;

describe.for(Object.keys(ENDINGS))('a running deploy that is %s', (ending) => {
  test('keeps the slot, as a failure, until an approver frees it', async ({ instance, board, api, worker }) => {
    const task = await board.deploying();
    await ENDINGS[ending](task, { instance, api, worker });
    const next = await approveAnother(board);
    expect(await worker.claimAll()).toEqual([]);
    expect(await failures(api, board)).toEqual([task.topic_id]);

    await api.board.freeDeploySlot.mutate({ boardId: board.id });
    expect(await worker.claim()).toMatchObject({ kind: 'deploy', topic_id: next.topicId });
  });

  test('goes live by a late success, which is refused but shown once', async ({ instance, board, api, worker }) => {
    const task = await board.deploying();
    await ENDINGS[ending](task, { instance, api, worker });
    const status = await board.status(task.topic_id);

    for (const client_msg_id of ['result', 'result', 'another id']) {
      expect(outcome(await worker.post(task, { ...LATE, client_msg_id }))).toBe('claim_lost');
    }
    expect(await timesShown(board, task)).toBe(1);
    expect(await live(board, task)).toBe(commitOf(task));
    expect(await board.status(task.topic_id)).toBe(status);
    expect(await codeOf(api.board.freeDeploySlot.mutate({ boardId: board.id }))).toBe('CONFLICT');
  });
});

test('a late failure frees the slot, and makes nothing live', async ({ board, worker }) => {
  const task = await board.deploying();
  accepted(await worker.release(task));
  const next = await approveAnother(board);
  expect(outcome(await worker.post(task, { ...LATE, result_status: 'failed' }))).toBe('claim_lost');
  expect([await timesShown(board, task), await live(board, task)]).toEqual([1, '']);
  expect((await worker.claim()).topic_id).toBe(next.topicId);
});

test('a late result that fills a post is cut to fit in its quotation', async ({ board, worker }) => {
  const task = await board.deploying();
  accepted(await worker.release(task));
  const content = '😀😀é\n'.repeat(LIMITS.contentBytes / 11);
  expect(outcome(await worker.post(task, { ...LATE, content }))).toBe('claim_lost');

  const shown = (await systemPosts(board, task.topic_id)).at(-1);
  expect(Buffer.byteLength(shown)).toBeLessThanOrEqual(LIMITS.contentBytes);
  expect(shown).toMatch(/is live\.\n\n> 😀😀é\n[^\uFFFD]*\n\n\(The rest is left out, since a post holds no more\.\)$/);
});

test('a result that comes just as the lease ends is a late one', async ({ instance, board, worker }) => {
  const task = await board.deploying();
  await endLease(instance, task);
  expect(outcome(await worker.post(task, LATE))).toBe('claim_lost');
  expect(await board.status(task.topic_id)).toBe('deploy_failed');
  expect(await live(board, task)).toBe(commitOf(task));
});

test("only that claim's finishing deploy_result counts as late", async ({ board, worker }) => {
  const task = await board.deploying();
  accepted(await worker.release(task));
  const next = await approveAnother(board);

  const answers = [
    await worker.post(task, { ...LATE, done: 0 }),
    await worker.post(task, { ...LATE, kind: 'message' }),
    await worker.post(task, { ...LATE, result_status: 'pending' }),
    await worker.post(task, { ...LATE, claim_token: 'another' }),
    await worker.post(task, { ...LATE, topic_id: next.topicId }),
    await (await board.addWorker()).post(task, LATE),
  ];
  expect(answers.map(outcome)).toEqual(answers.map(() => 'claim_lost'));
  expect([await timesShown(board, task), await live(board, task)]).toEqual([0, '']);
  expect(await worker.claimAll()).toEqual([]);
});

test('a late success does not displace a deploy that succeeded since', async ({ board, api, worker }) => {
  const task = await board.deploying();
  accepted(await worker.release(task));
  await api.board.freeDeploySlot.mutate({ boardId: board.id });
  const next = await board.deployed();
  expect(outcome(await worker.post(task, LATE))).toBe('claim_lost');
  expect([await timesShown(board, task), await live(board, task)]).toEqual([1, next.commitSha]);
});

test('a late result does not free the slot of the deploy that runs now', async ({ board, api, worker }) => {
  const task = await board.deploying();
  accepted(await worker.release(task));
  await api.board.freeDeploySlot.mutate({ boardId: board.id });
  const running = await board.deploying();
  await approveAnother(board);
  expect(outcome(await worker.post(task, LATE))).toBe('claim_lost');
  expect(await worker.claimAll()).toEqual([]);
  expect(await worker.post(running, DEPLOYED)).toMatchObject({ topic_status: 'deployed' });
});

test('the same topic, approved again, also waits for the slot', async ({ board, worker }) => {
  const task = await board.deploying();
  accepted(await worker.release(task));
  await board.approveDeploy(task.topic_id);
  expect(await worker.claimAll()).toEqual([]);
});

test('a running deploy cannot be freed, and holds up no other board', async ({ instance, owner, board, api }) => {
  await board.deploying();
  expect(await codeOf(api.board.freeDeploySlot.mutate({ boardId: board.id }))).toBe('CONFLICT');
  const other = await instance.addBoard(owner);
  expect((await other.deploying()).kind).toBe('deploy');
});
