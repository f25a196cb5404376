import { accepted, BUILT, outcome, PLAN, pairAgent, seedPosts } from '@holdpoint/test-kit';
import { test } from '@holdpoint/test-kit/fixtures';
import { expect } from 'vitest';
import { addProject, until } from '../agents/fixtures.ts';
import { finishedBuild, onBoard, standInCompiler } from '../projects/compiler.ts';
import { openLog } from './log.ts';

const age = ({ sql }, ...topicIds) =>
  sql`update topic set updated_at = now() - interval '40 days' where id = any(${topicIds})`;
const caughtUp = ({ store }, board) => store.derived.catchUp(board.id, 1000);
const threadOf = async ({ store }, topicId) =>
  (await store.topics.listPosts(topicId, {})).map(({ content }) => content);

test('an old closed topic loses its talk, and can still be reopened, judged and deployed', async ({
  instance,
  board,
  api,
  worker,
}) => {
  const topicId = await board.open('Dark mode', 'The request');
  const reply = await worker.claim();
  await worker.post(reply, { content: 'Chatter about walruses', usage: { cost_usd: 0.25 } });
  const { post_id: planPostId } = accepted(
    await worker.post(reply, { ...PLAN, content: 'The plan', usage: { cost_usd: 1 } }),
  );
  await api.topic.post.mutate({ topicId, content: 'More about walruses', quiet: true });
  await api.topic.approvePlan.mutate({ topicId, planPostId });
  const develop = await worker.claim();
  await worker.post(develop, { kind: 'test_result', result_status: 'success', content: 'The tests' });
  await seedPosts(instance.sql, topicId, 510);
  const result = { ...BUILT, content: 'The commit', commit_sha: await board.repo.push(), client_msg_id: 'last' };
  await worker.post(develop, result);
  const releaseId = (await board.topic(topicId)).release.id;
  await api.topic.close.mutate({ topicId });

  const [open, recent] = [await board.open(), await board.open()];
  for (const topicId of [open, open, recent]) await api.topic.post.mutate({ topicId, content: 'Stays', quiet: true });
  await api.topic.close.mutate({ topicId: recent });
  await caughtUp(instance, board);
  await age(instance, topicId, open);
  const kept = () =>
    Promise.all([
      api.topic.getEvidence.query({ releaseId }),
      api.board.listCostsByMonth.query({ boardId: board.id }),
      threadOf(instance, open),
      threadOf(instance, recent),
    ]);
  const found = async (query) => (await api.topic.search.query({ query })).total;
  const before = await kept();
  expect([before[0].cost.usd, await found('walruses')]).toEqual([1.25, 1]);

  await using _limited = await instance.addServer({ retention: { posts: 30 } });
  await until(async () => (await board.topic(topicId)).prunedPosts === 512);
  expect(await threadOf(instance, topicId)).toEqual([
    'The request',
    'The plan',
    expect.stringContaining('approved'),
    'The tests',
    'The commit',
    expect.stringContaining('closed'),
  ]);
  expect(await kept()).toEqual(before);
  expect([await found('walruses'), await found('request')]).toEqual([0, 1]);
  const { items } = await api.board.listEvents.query({ boardId: board.id, topicId, limit: 2 });
  expect(items).toMatchObject(
    [12, 500].map((count) => ({ action: 'retention.posts_pruned', detail: { count, days: 30 } })),
  );
  expect(await instance.store.retention.listTopics(30, 0)).toEqual([]);

  expect(outcome(await worker.post(develop, result))).toBe('ok');
  await api.topic.reopen.mutate({ topicId });
  await board.approveDeploy(topicId);
  expect(await worker.claim({ kinds: ['deploy'] })).toMatchObject({ topic_id: topicId });
});

test('a topic whose deploy may still be running keeps its posts', async ({ instance, board, api, worker }) => {
  const task = await board.deploying();
  const topicId = task.topic_id;
  await worker.post(task);
  await api.topic.close.mutate({ topicId });
  await caughtUp(instance, board);
  await age(instance, topicId);
  expect(await instance.store.retention.prunePosts(topicId, 30)).toBe(0);

  await api.board.freeDeploySlot.mutate({ boardId: board.id });
  await caughtUp(instance, board);
  await age(instance, topicId);
  expect(await instance.store.retention.prunePosts(topicId, 30)).toBe(1);
});

test('neither posts nor events go before search and costs have read them', async ({ onTestFinished }) => {
  const { sql, store, seal, close } = await openLog();
  onTestFinished(close);
  await sql.unsafe(`
    insert into person (username, email, email_verified, is_admin) values ('ada', 'ada@example.com', true, true);
    insert into board (name, status, repo_may_be_local, repo_verified, default_branch, created_at)
      values ('Shop', 'active', false, false, 'main', now());
    insert into topic (board_id, title, author_id, status, closed_from, last_post_id, created_at, moved_at, updated_at)
      values (1, 'Old', 1, 'closed', 'discussing', 1, '2020-01-01', '2020-01-01', '2020-01-01');
    insert into audit_event (at, board_id, topic_id, action, actor, detail)
      values ('2020-01-01', 1, 1, 'task.posted', '{}', '{"postId": 2}')`);
  await seedPosts(sql, 1, 3);
  await seal();
  const prune = async () => [await store.retention.prunePosts(1, 30), await store.retention.pruneEvents(30)];
  expect(await prune()).toEqual([0, 0]);
  await store.derived.catchUp(1, 10);
  expect(await prune()).toEqual([1, 1]);
  expect(await sql`select from search_entry`).toHaveLength(0);
});

test("old builds go, but for a project's present firmware and the files that it shares", async ({
  instance,
  owner,
  api,
}) => {
  standInCompiler();
  const projectId = await addProject(owner, 'Beacon', onBoard('uno'));
  const outdated = await finishedBuild(owner, projectId);
  const agent = await pairAgent(instance, owner);
  const requestId = await agent.ask('project.build.request', { project_id: projectId });
  await api.request.approve.mutate({ requestId });
  const rawMml = onBoard('uno', 'MODULE led { blink: 100ms }');
  await api.project.update.mutate({ projectId, revision: 1, rawMml });
  const original = await finishedBuild(owner, projectId);
  await finishedBuild(owner, projectId);
  const present = await finishedBuild(owner, projectId);
  expect(await instance.store.retention.listOwners(30)).toEqual([]);

  await instance.sql`update build set finished_at = now() - interval '40 days'`;
  await using _limited = await instance.addServer({ retention: { builds: 30 } });
  const left = async () => (await api.build.list.query({})).items.map(({ id }) => id);
  await expect.poll(left, { timeout: 20_000 }).toEqual([present.id, original.id]);
  expect(await instance.sql`select from build_file where build_id = ${outdated.id}`).toHaveLength(0);
  expect((await api.build.getFile.query({ buildId: present.id, name: 'firmware.hex' })).base64).not.toBe('');
  expect(await api.request.get.query({ requestId })).toMatchObject({ status: 'executed', buildId: null });
  const events = await instance.sql`select detail from audit_event where action = 'retention.builds_pruned'`;
  expect(events.flatMap(({ detail }) => detail.buildIds)).toHaveLength(3);
});
