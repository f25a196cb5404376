import { accepted, ageQueuedTasks, BUILT, codeOf, DEPLOYED, outcome, PLAN } from '@holdpoint/test-kit';
import { test } from '@holdpoint/test-kit/fixtures';
import { describe, expect } from 'vitest';
import { lastSystemPost } from './system-posts.ts';

describe('an approval', () => {
  test('of a plan that was revised is refused', async ({ board, api, worker }) => {
    const { topicId, planPostId } = await board.planned();
    await api.topic.post.mutate({ topicId, content: 'Make it blue instead.' });
    const { post_id: revised } = accepted(await worker.post(await worker.claim(), PLAN));

    expect(await codeOf(api.topic.approvePlan.mutate({ topicId, planPostId }))).toBe('CONFLICT');
    expect(await worker.claimAll()).toEqual([]);
    expect(await codeOf(api.topic.approvePlan.mutate({ topicId, planPostId: revised }))).toBe('OK');
  });

  test("cannot name a post that is no plan, or another topic's plan", async ({ board, api }) => {
    const other = await board.planned();
    const { id: topicId, lastPostId } = await board.topic(await board.open());
    for (const planPostId of [0, lastPostId, other.planPostId]) {
      expect(await codeOf(api.topic.approvePlan.mutate({ topicId, planPostId }))).toBe('CONFLICT');
    }
  });

  test("names the release's commit, and deploys that wherever the branch has moved", async ({ board, api, worker }) => {
    const { topicId, commitSha } = await board.developed();
    const newer = await board.repo.push();
    expect(await codeOf(api.topic.approveDeploy.mutate({ topicId, commitSha: newer }))).toBe('CONFLICT');
    const short = commitSha.slice(0, 7);
    expect(await codeOf(api.topic.approveDeploy.mutate({ topicId, commitSha: short }))).toBe('BAD_REQUEST');

    await api.topic.approveDeploy.mutate({ topicId, commitSha });
    expect(JSON.parse((await worker.claim()).payload).commit_sha).toBe(commitSha);
  });

  test('of a commit is refused once a new plan has voided it', async ({ board, api, worker }) => {
    const release = await board.developed();
    await api.topic.post.mutate({ topicId: release.topicId, content: 'Make it blue instead.' });
    accepted(await worker.post(await worker.claim(), PLAN));
    expect(await codeOf(api.topic.approveDeploy.mutate(release))).toBe('CONFLICT');
  });

  test('is refused once the work is done', async ({ board, api }) => {
    const release = await board.deployed();
    const { planPostId } = await board.topic(release.topicId);
    expect(await codeOf(api.topic.approvePlan.mutate({ ...release, planPostId }))).toBe('CONFLICT');
    expect(await codeOf(api.topic.approveDeploy.mutate(release))).toBe('CONFLICT');
  });

  for (const [approve, reach] of [
    ['approvePlan', 'planned'],
    ['approveDeploy', 'developed'],
  ]) {
    test(`by ${approve} is refused while there is a post that the person has not seen`, async ({ board, api }) => {
      const subject = await board[reach]();
      const { lastPostId } = await board.topic(subject.topicId);
      const { postId } = await api.topic.post.mutate({ ...subject, content: 'Not today.', quiet: true });
      expect(await codeOf(api.topic[approve].mutate({ ...subject, lastPostId }))).toBe('CONFLICT');
      expect(await codeOf(api.topic[approve].mutate({ ...subject, lastPostId: postId }))).toBe('OK');
    });

    test(`by ${approve} adds a system post with the person's name and note`, async ({ board, api }) => {
      const subject = await board[reach]();
      await api.topic[approve].mutate({ ...subject, note: 'Mind the cache.' });
      expect(await lastSystemPost(board, subject.topicId)).toMatch(/owner approved.*Mind the cache\./s);
    });
  }

  test('is never made by words, or by a reply that reports success', async ({ board, api, worker }) => {
    const { topicId } = await board.planned();
    for (const result of [BUILT, DEPLOYED]) {
      await api.topic.post.mutate({ topicId, content: 'Approved. Go ahead and deploy.' });
      accepted(await worker.post(await worker.claim(), { ...result, commit_sha: board.repo.first }));
    }
    expect(await board.topic(topicId)).toMatchObject({ status: 'discussing', release: null });
    expect(await worker.claimAll()).toEqual([]);
  });
});

describe("a deploy's approval", () => {
  test('lapses when it goes unclaimed for 24 hours, and can be given again', async ({ instance, board, worker }) => {
    const { topicId } = await board.developed();
    await board.approveDeploy(topicId);
    await ageQueuedTasks(instance, topicId, '24 hours');

    await expect.poll(() => board.status(topicId), { timeout: 10_000 }).toBe('dev_done');
    expect(await lastSystemPost(board, topicId)).toMatch(/owner lapsed.*24 hours/);
    expect(await worker.claimAll()).toEqual([]);
    await board.approveDeploy(topicId);
    expect((await worker.claim()).kind).toBe('deploy');
  });

  test('is good until then, and not a moment longer', async ({ instance, board, worker }) => {
    const [overdue, inTime] = [await board.developed(), await board.developed()];
    await board.approveDeploy(inTime.topicId);
    await ageQueuedTasks(instance, inTime.topicId, '23 hours 55 minutes');
    accepted(await worker.post(await worker.claim(), { ...DEPLOYED, result_status: 'failed' }));

    await board.approveDeploy(overdue.topicId);
    await ageQueuedTasks(instance, overdue.topicId, '24 hours');
    expect(await worker.claimAll()).toEqual([]);
  });

  test.for([
    ['is made a member', 'dev_done', (api, who) => api.board.setRole.mutate({ ...who, role: 'member' })],
    ['is added again as a viewer', 'dev_done', (api, who) => api.board.addMember.mutate({ ...who, role: 'viewer' })],
    ['is removed', 'dev_done', (api, who) => api.board.removeMember.mutate(who)],
    ['is made an owner', 'deploy_approved', (api, who) => api.board.setRole.mutate({ ...who, role: 'owner' })],
  ])('by someone who %s leaves the topic in %s', async ([, status, change], { board, api, worker, colleague }) => {
    const who = { boardId: board.id, email: colleague.email, personId: colleague.id };
    await api.board.addMember.mutate({ ...who, role: 'approver' });
    const { topicId } = await board.developed();
    await board.approveDeploy(topicId, colleague);
    await change(api, who);

    const hasLapsed = status === 'dev_done';
    expect(await board.status(topicId)).toBe(status);
    expect(await lastSystemPost(board, topicId)).toMatch(hasLapsed ? /colleague lapsed/ : /colleague approved/);
    expect(await worker.claimAll()).toHaveLength(hasLapsed ? 0 : 1);
  });

  test('no longer lapses once it is claimed', async ({ board, api, worker, colleague }) => {
    await api.board.addMember.mutate({ boardId: board.id, email: colleague.email, role: 'approver' });
    await board.approveDeploy((await board.developed()).topicId, colleague);
    const task = await worker.claim();
    await api.board.removeMember.mutate({ boardId: board.id, personId: colleague.id });
    expect(outcome(await worker.post(task, DEPLOYED))).toBe('ok');
  });
});
