import { createClient } from '@holdpoint/client';
import { accepted, atOnce, codeOf, DEPLOYED, expire, startGitHost } from '@holdpoint/test-kit';
import { test } from '@holdpoint/test-kit/fixtures';
import { expect } from 'vitest';

test('the deploy history tells each outcome, what is live, and where one can go back to', async ({
  instance,
  api,
  board,
  worker,
}) => {
  const history = (options = {}) => api.board.listDeploys.query({ boardId: board.id, ...options });
  expect(await history()).toMatchObject({ live: null, items: [] });
  const [first, second] = [await board.deployed('First'), await board.deployed('Second')];
  const failing = await board.deploying();
  accepted(await worker.post(failing, { ...DEPLOYED, result_status: 'failed' }));
  await board.approveDeploy(failing.topic_id);
  await api.topic.stop.mutate({ topicId: failing.topic_id });
  await board.approveDeploy((await api.board.prepareRollback.mutate(first)).topicId);
  expect((await history()).items[0]).toMatchObject({ outcome: 'queued', startedAt: null });
  const rollback = await worker.claim();
  expect((await history()).items[0].outcome).toBe('running');
  await expire(instance, rollback);
  expect((await history()).items[0]).toMatchObject({ outcome: 'unknown', endedAt: null });
  await worker.post(rollback, DEPLOYED);

  const { live, items } = await history();
  expect(live).toMatchObject({
    commitSha: first.commitSha,
    approvedBy: 'owner',
    workerName: 'build-box',
    isRollback: true,
  });
  expect([live.approvedAt, live.startedAt, live.endedAt]).toEqual(
    [live.approvedAt, live.startedAt, live.endedAt].sort(),
  );
  expect(items).toMatchObject([
    { outcome: 'succeeded', isLive: true, canGoBackTo: false, endedAt: expect.any(String) },
    { outcome: 'cancelled' },
    { outcome: 'failed', canGoBackTo: false, endedAt: expect.any(String) },
    { outcome: 'succeeded', releaseId: second.releaseId, canGoBackTo: true, wasReverted: true },
    { outcome: 'succeeded', title: 'First', isLive: false, canGoBackTo: false },
  ]);
  expect((await history({ cursor: (await history({ limit: 3 })).nextCursor })).items).toEqual(items.slice(3));
});

test('topics are counted and listed by stage and author', async ({ api, board, colleague }) => {
  const boardId = board.id;
  await api.board.addMember.mutate({ boardId, email: colleague.email, role: 'member' });
  const { topicId: planned } = await board.planned();
  const theirs = await colleague.api.topic.create.mutate({ boardId, title: 'Theirs', content: 'Please.' });
  const newest = await board.open();
  const ids = ({ items }) => items.map(({ id }) => id);

  expect(await api.topic.count.query({ boardId })).toMatchObject({ plan_ready: 1, discussing: 2, deployed: 0 });
  expect(await api.topic.count.query({ boardId, author: 'colleague' })).toMatchObject({ plan_ready: 0, discussing: 1 });
  expect(ids(await api.topic.listByStage.query({ boardId, limit: 1 }))).toEqual([newest, planned]);
  expect(ids(await api.topic.list.query({ boardId, stages: ['discussing'], author: 'Colleague' }))).toEqual([
    theirs.id,
  ]);
});

test('only an owner in a session reads the audit log, by page or as inert CSV', async ({
  instance,
  owner,
  api,
  board,
  worker,
  colleague,
}) => {
  const boardId = board.id;
  await api.board.addMember.mutate({ boardId, email: colleague.email, role: 'approver' });
  const { topicId } = await board.planned('=HYPERLINK("x");@SUM(1) \u202egnp');
  await board.open();
  const task = await worker.claim();
  await atOnce(210, () => worker.post(task));

  const actions = async (filter) =>
    (await api.board.listEvents.query({ boardId, ...filter })).items.map(({ action }) => action);
  expect(await actions({ topicId })).toEqual(['task.finished', 'task.claimed', 'topic.opened']);
  expect(await actions({ group: 'settings', actor: 'Owner' })).toEqual(['board.role_set', 'board.created']);
  expect(await actions({ until: '2001-01-01T00:00:00+03:00' })).toEqual([]);
  for (const from of ['0000-01-01T00:00:00Z', '2001-01-01T00:00:00-23:00'])
    expect(await codeOf(actions({ from }))).toBe('BAD_REQUEST');

  const download = (headers, query = '') =>
    fetch(`${instance.url}/downloads/boards/${boardId}/audit.csv${query}`, { headers });
  const lines = async (query) =>
    (await (await download({ cookie: owner.cookie }, query)).text()).trimEnd().split('\r\n');
  expect(await lines('')).toHaveLength(
    1 + (await instance.sql`select from audit_event where board_id = ${boardId}`).length,
  );
  expect((await lines(`?topicId=${topicId}&group=topics`))[1]).toContain(
    `"person","owner","session","topic.opened","${topicId}","'=HYPERLINK(""x"");'@SUM(1) ‹U+202E›gnp"`,
  );

  const key = { authorization: `Bearer ${(await api.apiKey.create.mutate({ name: 'script' })).key}` };
  const refused = [
    download({}),
    download({ cookie: colleague.cookie }),
    download(key),
    download({ cookie: owner.cookie }, '?from=x'),
  ];
  expect((await Promise.all(refused)).map(({ status }) => status)).toEqual([401, 403, 403, 400]);
  expect(await codeOf(createClient({ url: instance.url, headers: key }).board.listEvents.query({ boardId }))).toBe(
    'FORBIDDEN',
  );
});

test("a repository's token is removed, and the remote is then asked without it", async ({ api, board }) => {
  const boardId = board.id;
  await using host = await startGitHost(board.repo, 'read-only');
  await api.board.setRepository.mutate({ boardId, repo: host.url, defaultBranch: 'main', token: 'read-only' });
  host.passwords.length = 0;
  await api.board.removeRepositoryToken.mutate({ boardId });
  expect((await api.board.get.query({ boardId })).repo).toMatchObject({ hasToken: false, problem: expect.any(String) });
  expect([...new Set(host.passwords)]).toEqual(['']);
});
