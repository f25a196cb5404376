import { accepted, BUILT, codeOf, DEPLOYED, outcome, PLAN } from '@holdpoint/test-kit';
import { test } from '@holdpoint/test-kit/fixtures';
import { expect } from 'vitest';
import { lastSystemPost, systemPosts } from './system-posts.ts';
import { OPEN_STATES, topicIn } from './topic-in.ts';

const kindsOf = (tasks) => tasks.map((task) => task.kind);

test('a topic goes from request to deployed, and waits for a person twice', async ({ board, api, worker }) => {
  const topicId = await board.open();
  expect(await board.topic(topicId)).toMatchObject({ status: 'discussing', planPostId: null, release: null });

  const reply = await worker.claim();
  expect(reply).toMatchObject({ kind: 'reply', topic_id: topicId });
  const { post_id: planPostId } = accepted(await worker.post(reply, PLAN));
  expect(await board.topic(topicId)).toMatchObject({ status: 'discussing', planPostId });
  expect(await worker.claimAll()).toEqual([]);

  await api.topic.approvePlan.mutate({ topicId, planPostId });
  expect(await board.status(topicId)).toBe('plan_approved');
  const develop = await worker.claim();
  expect([develop.kind, await board.status(topicId)]).toEqual(['develop', 'developing']);

  const commitSha = await board.repo.push();
  expect(await worker.post(develop, { ...BUILT, commit_sha: commitSha })).toMatchObject({ topic_status: 'dev_done' });
  expect((await board.topic(topicId)).release).toMatchObject({ commitSha, affects: [] });
  expect(await worker.claimAll()).toEqual([]);

  await api.topic.approveDeploy.mutate({ topicId, commitSha });
  expect(await board.status(topicId)).toBe('deploy_approved');
  const deploy = await worker.claim();
  expect([deploy.kind, await board.status(topicId)]).toEqual(['deploy', 'deploying']);

  expect(await worker.post(deploy, DEPLOYED)).toMatchObject({ topic_status: 'deployed' });
  expect(await worker.claimAll()).toEqual([]);
});

test.for(OPEN_STATES)(
  'in %s, a post keeps the state and queues a reply, whose plan starts the topic over',
  async (status, { board, api, worker }) => {
    const { topicId, task } = await topicIn(status, { board, api });
    await api.topic.post.mutate({ topicId, content: 'Make it blue instead.' });
    expect(await board.status(topicId)).toBe(status);
    const before = await systemPosts(board, topicId);

    const { post_id } = accepted(await worker.post(await worker.claim({ kinds: ['reply'] }), PLAN));
    expect(await worker.thread(topicId)).toMatchObject({
      topic: { status: 'discussing', plan_post_id: post_id, release_id: 0 },
      release: null,
    });
    expect(await worker.claimAll()).toEqual([]);
    if (task) expect(outcome(await worker.lease(task))).toBe('claim_lost');

    const hadWork = ['plan_approved', 'developing', 'deploy_approved', 'deploying'].includes(status);
    expect((await systemPosts(board, topicId)).slice(before.length)).toEqual(
      hadWork ? [expect.stringMatching(/build-box.*superseded/)] : [],
    );
  },
);

test('a develop may end with a new plan, which needs its own approval', async ({ board, worker }) => {
  const task = await board.developing();
  const { post_id, topic_status } = accepted(await worker.post(task, PLAN));
  expect(topic_status).toBe('discussing');
  expect((await board.topic(task.topic_id)).planPostId).toBe(post_id);
  expect(await worker.claimAll()).toEqual([]);
});

test.for(['failed', 'blocked'])(
  'a %s develop makes no release, and its plan can be approved again',
  async (result_status, { board, api, worker }) => {
    const task = await board.developing();
    accepted(await worker.post(task, { ...BUILT, result_status, commit_sha: board.repo.first }));
    const { id: topicId, planPostId, ...topic } = await board.topic(task.topic_id);
    expect(topic).toMatchObject({ status: 'discussing', release: null });
    expect(await worker.claimAll()).toEqual([]);

    await api.topic.approvePlan.mutate({ topicId, planPostId });
    expect(await worker.claim()).toMatchObject({ kind: 'develop', attempt: 1 });
  },
);

test.for(['failed', 'blocked'])(
  'a %s deploy makes nothing live, and its commit can be approved again',
  async (result_status, { board, worker }) => {
    const task = await board.deploying();
    expect(await worker.post(task, { ...DEPLOYED, result_status })).toMatchObject({ topic_status: 'deploy_failed' });
    expect((await worker.thread(task.topic_id)).board.live_commit_sha).toBe('');
    expect(await worker.claimAll()).toEqual([]);

    await board.approveDeploy(task.topic_id);
    expect(await board.status(task.topic_id)).toBe('deploy_approved');
    expect(kindsOf(await worker.claimAll({ max: 32 }))).toEqual(['deploy']);
  },
);

test('a result that is not done moves nothing', async ({ board, worker }) => {
  const develop = await board.developing();
  const built = { ...BUILT, done: 0, commit_sha: board.repo.first };
  expect(await worker.post(develop, built)).toMatchObject({ topic_status: 'developing' });
  const deploy = await board.deploying();
  expect(await worker.post(deploy, { ...DEPLOYED, done: 0 })).toMatchObject({ topic_status: 'deploying' });
});

const AFTER_STOP = {
  plan_approved: 'discussing',
  developing: 'discussing',
  deploy_approved: 'dev_done',
  deploying: 'deploy_failed',
};

test.for(Object.entries(AFTER_STOP))(
  'Stop takes %s to %s, and cancels the task and the reply',
  async ([status, after], { board, api, worker }) => {
    const { topicId, task } = await topicIn(status, { board, api });
    await api.topic.post.mutate({ topicId, content: 'Wait.' });
    await api.topic.stop.mutate({ topicId });

    expect(await board.status(topicId)).toBe(after);
    expect(await worker.claimAll()).toEqual([]);
    if (task) expect(outcome(await worker.lease(task))).toBe('claim_lost');
    const said = await lastSystemPost(board, topicId);
    expect(said).toMatch(/owner stopped/);
    expect(said.includes('unknown')).toBe(status === 'deploying');
    expect(await codeOf(api.topic.stop.mutate({ topicId }))).toBe('CONFLICT');
  },
);

test.for(OPEN_STATES)(
  'closing a topic in %s acts as Stop, and reopening restores what that left',
  async (status, { board, api, worker }) => {
    const { topicId, task } = await topicIn(status, { board, api });
    await api.topic.post.mutate({ topicId, content: 'Never mind.' });
    await api.topic.close.mutate({ topicId });
    expect(await board.status(topicId)).toBe('closed');
    expect(await worker.claimAll()).toEqual([]);
    if (task) expect(outcome(await worker.lease(task))).toBe('claim_lost');

    await api.topic.reopen.mutate({ topicId });
    expect(await board.status(topicId)).toBe(AFTER_STOP[status] ?? status);
    expect(await worker.claimAll()).toEqual([]);
  },
);

test('a closed topic takes no post, approval or Stop, and an open one cannot be reopened', async ({ board, api }) => {
  const plan = await board.planned();
  const release = await board.developed();
  expect(await codeOf(api.topic.reopen.mutate(plan))).toBe('CONFLICT');
  await api.topic.close.mutate(plan);
  await api.topic.close.mutate(release);

  expect(await codeOf(api.topic.post.mutate({ ...plan, content: 'One more thing.' }))).toBe('CONFLICT');
  expect(await codeOf(api.topic.approvePlan.mutate(plan))).toBe('CONFLICT');
  expect(await codeOf(api.topic.approveDeploy.mutate(release))).toBe('CONFLICT');
  expect(await codeOf(api.topic.stop.mutate(plan))).toBe('CONFLICT');
});
