import { basename, dirname } from 'node:path';
import { createClient } from '@holdpoint/client';
import { accepted, BUILT, registerWorker, TestWorker } from '@holdpoint/test-kit';
import { test } from '@holdpoint/test-kit/fixtures';
import { afterEach, describe, expect, vi } from 'vitest';
import { refusal, send } from './send.ts';

const number = expect.any(Number);
const seconds = expect.toSatisfy((time) => Number.isInteger(time) && Math.abs(time - Date.now() / 1000) < 3600);

test('a thread has exactly these fields, oldest post first', async ({ board, api, worker }) => {
  const task = await board.developing({}, 'Blue buttons');
  const commit_sha = await board.repo.push();
  const posted = await worker.post(task, { ...BUILT, content: 'Built.', commit_sha });
  expect(posted).toEqual({ _res: 'ok', post_id: number, topic_status: 'dev_done' });
  const { planPostId, release } = await api.topic.get.query({ topicId: task.topic_id });

  const post = { id: number, safe_id: '', author_role: '', kind: 'message', result_status: '', ts_a: seconds };
  const plain = { ...post, content: expect.any(String), event: '', quiet: 0, can_approve: 0 };
  expect(await worker.thread(task.topic_id)).toEqual({
    _res: 'ok',
    board: {
      id: board.id,
      repo_name: `${basename(dirname(board.repo.path))}/shop`,
      repo_url: board.repo.path,
      default_branch: 'main',
      status: 'active',
      repo_verified: 1,
      live_commit_sha: '',
    },
    head_sha: commit_sha,
    topic: {
      id: task.topic_id,
      board_id: board.id,
      title: 'Blue buttons',
      status: 'dev_done',
      plan_post_id: planPostId,
      release_id: release.id,
    },
    release: { id: release.id, topic_id: task.topic_id, commit_sha, ts_a: seconds },
    posts: [
      { ...plain, author_type: 'user', safe_id: 'owner', content: 'Please change the file.', can_approve: 1 },
      { ...plain, id: planPostId, author_type: 'mai', author_role: 'planner', kind: 'plan' },
      { ...plain, author_type: 'system', event: 'plan_approved' },
      { ...plain, author_type: 'mai', author_role: 'developer', kind: 'build_result', result_status: 'success' },
    ],
  });
});

test('what is not there is 0, null or empty', async ({ instance, api }) => {
  const { id: boardId } = await api.board.create.mutate({ name: 'Talk only' });
  const worker = await registerWorker(instance.url, boardId);
  await api.worker.approve.mutate({ workerId: worker.id, verificationCode: worker.verificationCode, kinds: ['reply'] });
  const { id } = await api.topic.create.mutate({ boardId, title: 'A question', content: 'Why?' });
  expect(await worker.thread(id)).toMatchObject({
    board: { repo_name: '', repo_url: '', repo_verified: 0, live_commit_sha: '' },
    head_sha: '',
    topic: { plan_post_id: 0, release_id: 0 },
    release: null,
  });
});

test('a thread is whole, and `after` leaves out the posts up to that one', async ({ instance, board, worker }) => {
  const topicId = await board.open();
  const task = await worker.claim();
  await Promise.all(Array.from({ length: 210 }, async () => accepted(await worker.post(task))));
  const { posts } = await worker.thread(topicId);
  const ids = posts.map((post) => post.id);
  expect(ids).toHaveLength(211);
  expect(ids).toEqual(ids.toSorted((a, b) => a - b));

  expect((await worker.thread(topicId, 0)).posts).toEqual(posts);
  expect((await worker.thread(topicId, ids[208])).posts).toEqual(posts.slice(209));
  expect(await worker.thread(topicId, ids[210])).toMatchObject({ topic: { id: topicId }, posts: [] });
  const malformed = await send(instance, `/topic?topic_id=${topicId}&after=last`, worker.headers);
  expect(malformed).toEqual(refusal('invalid_request', 'after'));
});

test('can_approve marks a post made in a session by someone who could then approve', async ({
  instance,
  board,
  api,
  colleague,
}) => {
  const topicId = await board.open();
  const script = createClient({ url: instance.url, apiKey: (await api.apiKey.create.mutate({ name: 'script' })).key });
  await script.topic.post.mutate({ topicId, content: 'By key' });
  for (const role of ['member', 'approver']) {
    await api.board.addMember.mutate({ boardId: board.id, email: colleague.email, role });
    await colleague.api.topic.post.mutate({ topicId, content: `As ${role}`, quiet: true });
  }
  await api.board.removeMember.mutate({ boardId: board.id, personId: colleague.id });

  expect((await board.worker.thread(topicId)).posts.slice(1)).toMatchObject([
    { content: 'By key', safe_id: 'owner', can_approve: 0, quiet: 0 },
    { content: 'As member', safe_id: 'colleague', can_approve: 0, quiet: 1 },
    { content: 'As approver', safe_id: 'colleague', can_approve: 1, quiet: 1 },
  ]);
});

describe('head_sha', () => {
  afterEach(() => vi.restoreAllMocks());

  /** The server runs in this process, and ages its readings by this clock. */
  function passTenSeconds() {
    const now = performance.now.bind(performance);
    vi.spyOn(performance, 'now').mockImplementation(() => now() + 10_001);
  }

  test('is at most 10 seconds old', async ({ board, worker }) => {
    const topicId = await board.open();
    expect((await worker.thread(topicId)).head_sha).toBe(board.repo.first);
    const tip = await board.repo.push();
    passTenSeconds();
    expect((await worker.thread(topicId)).head_sha).toBe(tip);
  });

  test('is the last one known, on any server, while the remote is unreachable', async ({ instance, board, worker }) => {
    const topicId = await board.open();
    await board.repo.push();
    await using other = await instance.addServer();
    await board.repo.whileAway(async () => {
      const thread = await new TestWorker(other.url, worker.id, worker.secret).thread(topicId);
      expect(thread).toMatchObject({ head_sha: board.repo.first, board: { repo_verified: 1 } });
    });
  });

  test('is empty until the tip is first read, which verifies the repository', async ({ board, api, worker }) => {
    const topicId = await board.open();
    await api.board.setRepository.mutate({ boardId: board.id, repo: board.repo.path, defaultBranch: 'next' });
    expect(await worker.thread(topicId)).toMatchObject({ head_sha: '', board: { repo_verified: 0 } });
    const tip = await board.repo.push('next');
    passTenSeconds();
    expect(await worker.thread(topicId)).toMatchObject({ head_sha: tip, board: { repo_verified: 1 } });
  });
});
