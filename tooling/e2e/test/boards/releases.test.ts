import { accepted, codeOf, DEPLOYED, PLAN } from '@holdpoint/test-kit';
import { test } from '@holdpoint/test-kit/fixtures';
import { describe, expect } from 'vitest';
import { lastSystemPost } from './system-posts.ts';

const FAILED = { ...DEPLOYED, result_status: 'failed' };

/** Topics in `dev_done`, in the order of their releases. */
async function develop(board, count) {
  const releases = [];
  while (releases.length < count) {
    const made = await board.developed();
    releases.push({ ...made, releaseId: (await board.topic(made.topicId)).release.id });
  }
  return releases;
}

async function deploy(board, { topicId }, result = DEPLOYED) {
  await board.approveDeploy(topicId);
  const task = await board.worker.claim({ kinds: ['deploy'] });
  accepted(await board.worker.post(task, result));
  return JSON.parse(task.payload);
}

const affects = async (board, { topicId }) => (await board.topic(topicId)).release.affects;
const live = async (board, { topicId }) => (await board.worker.thread(topicId)).board.live_commit_sha;
const ships = ({ releaseId, topicId }) => ({ releaseId, topicId, effect: 'ships' });
const reverts = ({ releaseId, topicId }) => ({ releaseId, topicId, effect: 'reverts' });

test('a release ships all between the live one and itself, and a failed deploy moves no base', async ({ board }) => {
  const [a, b, c, d] = await develop(board, 4);
  expect(await affects(board, a)).toEqual([]);
  expect(await affects(board, c)).toMatchObject([ships(a), ships(b)]);

  await deploy(board, a);
  await deploy(board, c, FAILED);
  expect(await live(board, a)).toBe(a.commitSha);
  expect(await affects(board, b)).toEqual([]);
  expect(await affects(board, d)).toMatchObject([ships(b), ships(c)]);
});

test('the base is the last approved, unfinished deploy, queued or running', async ({ board, api, worker }) => {
  const [a, b, c, d] = await develop(board, 4);
  await board.approveDeploy(c.topicId);
  expect(await affects(board, d)).toEqual([]);
  expect(await affects(board, a)).toMatchObject([reverts(b), reverts(c)]);

  await worker.claim();
  expect(await affects(board, b)).toMatchObject([reverts(c)]);
  await api.topic.stop.mutate(c);
  expect(await affects(board, d)).toMatchObject([ships(a), ships(b), ships(c)]);
});

test('an approval names exactly the releases that it affects, in any order', async ({ board, api }) => {
  const [a, b, c] = await develop(board, 3);
  const naming = (list) => codeOf(api.topic.approveDeploy.mutate({ ...c, affects: list?.map((it) => it.releaseId) }));
  for (const wrong of [undefined, [], [a], [a, a], [a, c], [a, b, c]]) expect(await naming(wrong)).toBe('CONFLICT');
  expect(await naming([b, a])).toBe('OK');
});

test('a deploy ships releases whatever became of their topics, and moves those that waited', async ({ board, api }) => {
  const [waiting, failed, closed, replanned, target, later] = await develop(board, 6);
  await deploy(board, failed, FAILED);
  await api.topic.close.mutate(closed);
  await api.topic.post.mutate({ ...replanned, content: 'Make it blue instead.' });
  accepted(await board.worker.post(await board.worker.claim(), PLAN));
  expect(await affects(board, target)).toMatchObject([waiting, failed, closed, replanned].map(ships));

  await deploy(board, target);
  const statuses = [waiting, failed, closed, replanned, target, later].map(({ topicId }) => board.status(topicId));
  expect(await Promise.all(statuses)).toEqual(['deployed', 'deployed', 'closed', 'discussing', 'deployed', 'dev_done']);
  expect(await live(board, target)).toBe(target.commitSha);
});

test('an approval lapses if its list has grown by the time it would be claimed', async ({ board, worker }) => {
  const [a, b] = await develop(board, 2);
  await board.approveDeploy(a.topicId);
  await board.approveDeploy(b.topicId);
  accepted(await worker.post(await worker.claim(), FAILED));

  expect(await worker.claimAll()).toEqual([]);
  expect(await board.status(b.topicId)).toBe('dev_done');
  expect(await lastSystemPost(board, b.topicId)).toMatch(/lapsed/);
  expect(await affects(board, b)).toMatchObject([ships(a)]);
});

test('an approval stands if its list has shrunk', async ({ board, api, worker }) => {
  const [a, b] = await develop(board, 2);
  await board.approveDeploy(b.topicId);
  expect(await affects(board, a)).toMatchObject([reverts(b)]);
  await board.approveDeploy(a.topicId);
  await api.topic.stop.mutate(b);
  expect(await worker.claim()).toMatchObject({ kind: 'deploy', topic_id: a.topicId });
});

test('deploys run one at a time, in order of approval and not of release', async ({ board, worker }) => {
  const [a, b] = await develop(board, 2);
  await board.approveDeploy(b.topicId);
  await board.approveDeploy(a.topicId);

  const first = await worker.claimAll({ max: 32 });
  expect(first).toMatchObject([{ topic_id: b.topicId }]);
  expect(await (await board.addWorker()).claimAll()).toEqual([]);
  accepted(await worker.post(first[0], DEPLOYED));
  accepted(await worker.post(await worker.claim(), DEPLOYED));
  expect(await live(board, a)).toBe(a.commitSha);
});

describe('a rollback', () => {
  test('is a new topic in dev_done, which is approved like any other', async ({ board, api, worker }) => {
    const [a, b] = [await board.deployed(), await board.deployed()];
    const rollback = await api.board.prepareRollback.mutate({ releaseId: a.releaseId });
    const topic = await board.topic(rollback.topicId);
    expect(topic).toMatchObject({ status: 'dev_done', release: { commitSha: a.commitSha, affects: [reverts(b)] } });
    expect(topic.id).not.toBe(a.topicId);
    expect(await worker.claimAll()).toEqual([]);
    expect(await codeOf(api.topic.approveDeploy.mutate({ ...rollback, commitSha: a.commitSha }))).toBe('CONFLICT');

    expect(await deploy(board, rollback)).toMatchObject({ commit_sha: a.commitSha, rollback: 1 });
    expect(await board.status(rollback.topicId)).toBe('deployed');
    expect(await live(board, a)).toBe(a.commitSha);
  });

  test("stands in its original's place, so the next release ships what it reverted", async ({ board, api }) => {
    const [a, b] = [await board.deployed(), await board.deployed()];
    const [c] = await develop(board, 1);
    await deploy(board, await api.board.prepareRollback.mutate(a));
    expect(await board.status(c.topicId)).toBe('dev_done');
    expect(await affects(board, c)).toMatchObject([ships(b)]);
  });

  test('repeats only a release that was once live', async ({ board, api }) => {
    const [shippedAlong, deployed, waiting] = await develop(board, 3);
    await deploy(board, deployed);
    expect(await codeOf(api.board.prepareRollback.mutate(shippedAlong))).toBe('CONFLICT');
    expect(await codeOf(api.board.prepareRollback.mutate(waiting))).toBe('CONFLICT');
    expect(await codeOf(api.board.prepareRollback.mutate({ releaseId: 999_999 }))).toBe('NOT_FOUND');
  });
});
