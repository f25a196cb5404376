import { accepted, BUILT, DEPLOYED, outcome, PLAN, TestWorker } from '@holdpoint/test-kit';
import { test } from '@holdpoint/test-kit/fixtures';
import { describe, expect } from 'vitest';
import { refusal, send } from './send.ts';

/** Sends a post that breaks many rules, and mends it a rule at a time. No refusal may change the thread. */
async function expectRefusalsInTurn(worker, task, broken, steps) {
  const { posts, topic, release } = await worker.thread(task.topic_id);
  let fields = broken;
  for (const [code, mend] of steps) {
    expect(outcome(await worker.post(task, fields))).toBe(code);
    fields = { ...fields, ...mend };
  }
  expect(await worker.thread(task.topic_id)).toMatchObject({ posts, topic, release });
  return accepted(await worker.post(task, fields));
}

describe('the first rule that fails gives the code', () => {
  test('credentials come before size, and size before syntax', async ({ instance, worker }) => {
    const body = '{'.padEnd(2 * 1024 * 1024 + 1);
    expect(outcome(await send(instance, '/post', {}, body))).toBe('unauthorized_or_pending');
    expect(outcome(await send(instance, '/post', worker.headers, body))).toBe('payload_too_large');
  });

  test('for a deploy, from rule 2 to rule 10', async ({ board, worker }) => {
    const task = await board.deploying();
    accepted(await worker.post(task, { client_msg_id: 'used' }));
    const broken = {
      content: ' '.repeat(256 * 1024 + 1),
      done: 'yes',
      role: 'wizard',
      kind: 'spell',
      result_status: 'magic',
      client_msg_id: 'used',
      topic_id: await board.open(),
    };
    const answer = await expectRefusalsInTurn(worker, task, broken, [
      ['payload_too_large', { content: 'Deployed.' }],
      ['invalid_request', { done: 0 }],
      ['invalid_role', { role: 'deployer' }],
      ['invalid_post_kind', { kind: 'plan' }],
      ['invalid_result_status', { result_status: 'pending' }],
      ['client_msg_id_conflict', { client_msg_id: 'new' }],
      ['claim_lost', { topic_id: task.topic_id }],
      ['plan_not_allowed', { done: 1 }],
      ['plan_not_allowed', { kind: 'build_result' }],
      ['deploy_result_required', { kind: 'deploy_result' }],
      ['terminal_result_required', { result_status: 'success' }],
    ]);
    expect(answer.topic_status).toBe('deployed');
  });

  test('for a develop, from rule 8 to rule 13', async ({ board, worker }) => {
    const task = await board.developing();
    const [unpushed, elsewhere] = [await board.repo.commit(), await board.repo.push('feature')];
    const answer = await expectRefusalsInTurn(worker, task, { ...PLAN, done: 0 }, [
      ['plan_must_complete_task', { kind: 'test_result', done: 1 }],
      ['terminal_result_required', { result_status: '' }],
      ['terminal_result_required', { result_status: 'running', commit_sha: 'abc' }],
      ['terminal_result_required', { result_status: 'success', commit_sha: undefined }],
      ['commit_sha_required', { commit_sha: '' }],
      ['commit_sha_required', { commit_sha: unpushed.slice(0, 39) }],
      ['invalid_commit_sha', { commit_sha: `${unpushed}0` }],
      ['invalid_commit_sha', { commit_sha: 'g'.repeat(40) }],
      ['invalid_commit_sha', { commit_sha: '\0'.repeat(40) }],
      ['invalid_commit_sha', { commit_sha: 1234 }],
      ['invalid_commit_sha', { commit_sha: unpushed }],
      ['commit_not_pushed', { commit_sha: elsewhere }],
      ['commit_not_pushed', { commit_sha: board.repo.first.toUpperCase() }],
    ]);
    expect(answer.topic_status).toBe('dev_done');
    expect((await worker.thread(task.topic_id)).release.commit_sha).toBe(board.repo.first);
  });

  test('the commit is well formed before the repository is asked', async ({ board, api, worker }) => {
    const task = await board.developing();
    const post = async (commit_sha) => outcome(await worker.post(task, { ...BUILT, commit_sha }));
    const codes = async () => [await post('abc'), await post('0'.repeat(40)), await post(board.repo.first)];

    await board.repo.whileAway(async () => {
      expect(await codes()).toEqual(['invalid_commit_sha', 'repo_unavailable', 'repo_unavailable']);
    });
    await api.board.setRepository.mutate({ boardId: board.id, repo: `${board.repo.path}.none`, defaultBranch: 'main' });
    expect(await codes()).toEqual(['invalid_commit_sha', 'repo_not_ready', 'repo_not_ready']);
  });
});

test('a malformed field is named', async ({ board, worker }) => {
  await board.open();
  const task = await worker.claim();
  const malformed = {
    claim_token: [undefined, '', {}],
    client_msg_id: [undefined, '', 'x'.repeat(201), {}],
    content: [undefined, '', ' \r\n\t\u00a0', 7],
    usage: ['much', { input_tokens: -1 }, { output_tokens: 1.5 }, { cost_usd: -1 }],
  };
  for (const [field, values] of Object.entries(malformed)) {
    for (const value of values) {
      expect(await worker.post(task, { [field]: value })).toEqual(refusal('invalid_request', field));
    }
  }
  for (const character of ['x', '日', '🙂']) {
    expect(outcome(await worker.post(task, { client_msg_id: character.repeat(200) }))).toBe('ok');
  }
});

test.for([
  ['role', 'invalid_role', 'planner developer tester deployer assistant reviewer builder'],
  ['kind', 'invalid_post_kind', 'build_result test_result deploy_result progress review_result message'],
  ['result_status', 'invalid_result_status', 'success failed blocked pending running'],
])('each %s is kept, and a refusal lists them', async ([field, code, values], { board, worker }) => {
  const topicId = await board.open();
  const task = await worker.claim();
  for (const value of values.split(' ')) {
    accepted(await worker.post(task, { [field]: value }));
    expect((await worker.thread(topicId)).posts.at(-1)[field === 'role' ? 'author_role' : field]).toBe(value);
    expect(await worker.post(task, { [field]: 'constructor' })).toEqual(refusal(code, value));
  }
});

test('reply, comment and answer spell message', async ({ board, worker }) => {
  const topicId = await board.open();
  const task = await worker.claim();
  for (const kind of ['reply', 'comment', 'answer']) {
    accepted(await worker.post(task, { kind, result_status: '' }));
    expect((await worker.thread(topicId)).posts.at(-1)).toMatchObject({ kind: 'message', result_status: '' });
  }
});

test('usage is kept with its post, whole or in part', async ({ board, api, worker }) => {
  const topicId = await board.open();
  const task = await worker.claim();
  const kept = async (usage) => {
    const { post_id: postId } = accepted(await worker.post(task, { usage }));
    return (await api.topic.getPost.query({ topicId, postId })).usage;
  };
  const whole = await kept({ input_tokens: 1200, output_tokens: 80, cost_usd: 0.0125 });
  expect(whole).toEqual({ inputTokens: 1200, outputTokens: 80, costUsd: 0.0125 });
  expect(await kept({ output_tokens: 0 })).toEqual({ outputTokens: 0 });
});

test('a plan, or a failure, needs neither a commit nor the repository', async ({ board, worker }) => {
  const [replanned, failed] = [await board.developing(), await board.developing()];
  await board.repo.whileAway(async () => {
    const answers = [
      await worker.post(replanned, { ...PLAN, result_status: 'success', commit_sha: 'abc' }),
      await worker.post(failed, { ...BUILT, result_status: 'failed', commit_sha: 'a\0' }),
    ];
    expect(answers).toMatchObject([{ topic_status: 'discussing' }, { topic_status: 'discussing' }]);
  });
});

test('the commit is the tip as it is now, not as it was just read', async ({ board, worker }) => {
  const task = await board.developing();
  const { head_sha } = await worker.thread(task.topic_id);
  const tip = await board.repo.push();
  expect(outcome(await worker.post(task, { ...BUILT, commit_sha: head_sha }))).toBe('commit_not_pushed');
  expect(outcome(await worker.post(task, { ...BUILT, commit_sha: tip }))).toBe('ok');
});

describe('a repeated post', () => {
  test('gets the first post_id after the task ended, whatever the remote does', async ({ board, worker }) => {
    const task = await board.developing();
    const result = { ...BUILT, client_msg_id: 'result', commit_sha: board.repo.first };
    const first = accepted(await worker.post(task, result));
    const respelled = { ...result, task_id: String(task.id), done: '1', commit_sha: board.repo.first.toUpperCase() };
    await board.repo.whileAway(async () => expect(await worker.post(task, respelled)).toEqual(first));
    expect((await worker.thread(task.topic_id, first.post_id)).posts).toEqual([]);
  });

  test('is refused if any part of the message differs', async ({ board, worker }) => {
    const task = await board.deploying();
    const result = { ...DEPLOYED, client_msg_id: 'result' };
    accepted(await worker.post(task, result));
    const changes = { content: 'Other.', role: 'tester', kind: 'message', result_status: 'failed', done: 0 };
    for (const [field, value] of Object.entries({ ...changes, commit_sha: board.repo.first })) {
      expect(outcome(await worker.post(task, { ...result, [field]: value }))).toBe('client_msg_id_conflict');
    }
  });

  test('is one only under the same claim', async ({ instance, board, worker }) => {
    await board.open();
    const [task, message] = [await worker.claim(), { client_msg_id: 'same' }];
    const first = accepted(await worker.post(task, message));
    expect(outcome(await (await board.addWorker()).post(task, message))).toBe('claim_lost');
    expect(outcome(await new TestWorker(instance.url, worker.id, 'x').post(task, message))).toMatch(/^unauthorized/);
    accepted(await worker.release(task));
    expect(accepted(await worker.post(await worker.claim(), message)).post_id).toBeGreaterThan(first.post_id);
  });
});
