import { accepted, atOnce, expire, outcome } from '@holdpoint/test-kit';
import { test } from '@holdpoint/test-kit/fixtures';
import { describe, expect } from 'vitest';
import { refusal } from './send.ts';

const now = () => Math.floor(Date.now() / 1000);
const topicsOf = (tasks) => tasks.map((task) => task.topic_id);

/** The lease that `call` answers with ends `seconds` after some moment of that call. */
async function expectLease(seconds, call) {
  const before = now();
  const answer = await call();
  expect(answer.lease_until - seconds).toSatisfy((start) => start >= before && start <= now());
  return answer;
}

describe('a claim', () => {
  test('answers with exactly these fields', async ({ board, worker }) => {
    expect(await worker.requestClaim()).toEqual({ _res: 'ok', tasks: [] });
    const topic_id = await board.open();
    const task = {
      id: expect.any(Number),
      kind: 'reply',
      board_id: board.id,
      topic_id,
      payload: '',
      lease_until: expect.toSatisfy(Number.isInteger),
      claim_token: expect.stringMatching(/.{16}/),
      attempt: 1,
    };
    expect(await worker.requestClaim()).toEqual({ _res: 'ok', tasks: [task] });
    expect((await board.developing()).payload).toBe('');
  });

  test('of a deploy carries the approval as a JSON string', async ({ board, api, worker, colleague }) => {
    await api.board.addMember.mutate({ boardId: board.id, email: colleague.email, role: 'approver' });
    const { topicId, commitSha } = await board.developed();
    await board.approveDeploy(topicId, colleague);
    const approval = (await worker.thread(topicId)).posts.at(-1);
    expect(JSON.parse((await worker.claim()).payload)).toEqual({
      commit_sha: commitSha,
      approved_by: 'colleague',
      approved_ts: approval.ts_a,
      approval_post_id: approval.id,
      rollback: 0,
    });
  });

  test('takes one task or up to max, oldest first whatever their kinds', async ({ board, api, worker }) => {
    const [plan, release] = [await board.planned(), await board.developed()];
    const first = await board.open();
    await board.approveDeploy(release.topicId);
    await api.topic.approvePlan.mutate(plan);
    const last = await board.open();

    expect(topicsOf(await worker.claimAll())).toEqual([first]);
    expect(topicsOf(await worker.claimAll({ max: 2 }))).toEqual([release.topicId, plan.topicId]);
    expect(topicsOf(await worker.claimAll({ max: 32 }))).toEqual([last]);
  });

  test('takes only kinds that were both asked for and granted', async ({ board, api, worker }) => {
    await api.topic.approvePlan.mutate(await board.planned());
    await board.open();
    const replier = await board.addWorker(['reply']);
    expect(await worker.claimAll({ kinds: ['deploy'] })).toEqual([]);
    expect(await replier.claimAll({ kinds: ['develop'] })).toEqual([]);
    expect(await replier.claimAll({ max: 32 })).toMatchObject([{ kind: 'reply' }]);

    await api.worker.setKinds.mutate({ workerId: replier.id, kinds: ['develop'] });
    expect((await replier.claim()).kind).toBe('develop');
  });

  test('refuses an option out of range, and claims nothing', async ({ board, worker }) => {
    await atOnce(2, () => board.open());
    const outOfRange = {
      wait: [-1, 51, 'soon'],
      max: [0, 33, 1.5],
      lease_seconds: [1, 3601, true],
      kinds: ['reply', ['review'], [1]],
      client_claim_id: ['', 'x'.repeat(201)],
    };
    for (const [option, values] of Object.entries(outOfRange)) {
      for (const value of values) {
        expect(await worker.requestClaim({ [option]: value })).toEqual(refusal('invalid_request', option));
      }
    }
    expect(await worker.claimAll({ wait: 0, max: 1, lease_seconds: 2 })).toHaveLength(1);
    expect(await worker.claimAll({ wait: 50, max: 32, lease_seconds: 3600 })).toHaveLength(1);
  });

  test('repeated with its client_claim_id gets the tasks still held from it', async ({ board, worker }) => {
    await atOnce(5, () => board.open());
    const claim = { client_claim_id: 'first', max: 2 };
    const [a, b] = await worker.claimAll(claim);
    expect(await worker.claimAll(claim)).toEqual([a, b]);
    accepted(await worker.post(a, { done: 1 }));
    expect(await worker.claimAll(claim)).toEqual([b]);

    const others = [await worker.claim({ client_claim_id: 'second' }), await (await board.addWorker()).claim(claim)];
    expect(topicsOf(others)).not.toContain(b.topic_id);
  });

  test('on a paused board gets nothing, while claimed work runs on', async ({ board, api, worker }) => {
    await board.approveDeploy((await board.developed()).topicId);
    const running = await board.developing();
    await api.board.pause.mutate({ boardId: board.id });
    const topicId = await board.open();

    expect(await worker.claimAll()).toEqual([]);
    expect((await worker.thread(topicId)).board.status).toBe('paused');
    expect(outcome(await worker.post(running))).toBe('ok');
    await api.board.resume.mutate({ boardId: board.id });
    expect(await worker.claimAll({ max: 32 })).toMatchObject([{ kind: 'deploy' }, { kind: 'reply' }]);
  });
});

describe('a lease', () => {
  test('lasts 600 seconds or as asked, and is renewed for as long as was claimed', async ({ board, worker }) => {
    await atOnce(2, () => board.open());
    await expectLease(600, () => worker.claim());
    const task = await expectLease(100, () => worker.claim({ lease_seconds: 100 }));
    await expectLease(3600, () => worker.lease(task, 3600));
    await expectLease(100, () => worker.lease(task));
    for (const seconds of [1, 3601]) {
      expect(await worker.lease(task, seconds)).toEqual(refusal('invalid_request', 'lease_seconds'));
    }
  });

  test('when renewed, tells of a correction', async ({ board, api, worker }) => {
    const task = await board.developing();
    const { postId } = await api.topic.post.mutate({ topicId: task.topic_id, content: 'Make it blue instead.' });
    expect(await worker.lease(task)).toEqual({ _res: 'ok', lease_until: expect.any(Number), last_post_id: postId });
  });

  test.for(['lease', 'release', 'post'])('admits to %s only its holder, with its token', async (call, { board }) => {
    const { worker } = board;
    await atOnce(2, () => board.open());
    const [task, other] = await worker.claimAll({ max: 2 });
    expect(await worker[call]({ ...task, claim_token: other.claim_token })).toEqual(refusal('claim_lost'));
    expect(await (await board.addWorker())[call](task)).toEqual(refusal('claim_lost'));
    expect(await worker[call]({ ...task, claim_token: undefined })).toEqual(refusal('invalid_request', 'claim_token'));
    accepted(await worker.post(task, { done: 1 }));
    expect(await worker[call](task)).toEqual(refusal('claim_lost'));
  });
});

describe('a release', () => {
  test('hands a develop back at once, without using an attempt', async ({ instance, board, worker }) => {
    await expire(instance, await board.developing());
    let task = await worker.claim();
    for (const _ of [1, 2, 3]) {
      expect(await worker.release(task)).toEqual({ _res: 'ok' });
      const again = await worker.claim();
      expect(again).toMatchObject({ id: task.id, attempt: 2 });
      expect(outcome(await worker.lease(task))).toBe('claim_lost');
      task = again;
    }
    expect(await board.status(task.topic_id)).toBe('developing');
  });

  test('of a reply leaves one queued, though another waited', async ({ board, api, worker }) => {
    const topicId = await board.open();
    const task = await worker.claim();
    await api.topic.post.mutate({ topicId, content: 'Make it blue instead.' });
    accepted(await worker.release(task));
    accepted(await worker.post(await worker.claim(), { done: 1 }));
    expect(await worker.claimAll()).toEqual([]);
  });

  test('ends a deploy as if it had expired', async ({ board, api, worker }) => {
    const task = await board.deploying();
    accepted(await worker.release(task));
    expect(await board.status(task.topic_id)).toBe('deploy_failed');
    await api.board.freeDeploySlot.mutate({ boardId: board.id });
    expect(await worker.claimAll()).toEqual([]);
  });
});
