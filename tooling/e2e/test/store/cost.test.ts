import { accepted, BUILT, DEPLOYED, PLAN, seedHistory, seedPosts, startInstance } from '@holdpoint/test-kit';
import { expect, test } from 'vitest';

const HISTORY = 10_000;

/** PostgreSQL's own count of the rows and index entries read. Connections report theirs as they end, hence the restart. */
async function rowsRead(instance) {
  const { sql } = instance;
  const connections = () =>
    sql`select from pg_stat_activity where datname = current_database() and application_name = 'holdpoint'`;
  let counts;
  await instance.restart(async () => {
    await expect.poll(async () => (await connections()).length, { timeout: 10_000 }).toBe(0);
    counts = await sql`
      select relname, seq_tup_read + (select sum(idx_tup_read)::bigint from pg_stat_user_indexes where relid = tables.relid) as rows
      from pg_stat_user_tables as tables where relname in ('topic', 'post', 'task', 'release', 'audit_event')`;
  });
  return Object.fromEntries(counts.map(({ relname, rows }) => [relname, rows]));
}

test("no command's cost follows a thread's length or a board's history", async () => {
  await using instance = await startInstance();
  const owner = await instance.addPerson('olga', { admin: true });
  const board = await instance.addBoard(owner);
  const [{ api }, { worker, id: boardId }] = [owner, board];
  const topicId = await board.open();
  await instance.sql.begin(async (sql) => {
    await seedHistory(sql, boardId, owner.id, HISTORY);
    await seedPosts(sql, topicId, HISTORY);
    await sql`analyze`;
    await sql`select pg_stat_force_next_flush()`;
  });
  const before = await rowsRead(instance);

  const reply = await worker.claim({ client_claim_id: 'first' });
  await worker.lease(reply);
  const { post_id: planPostId } = accepted(await worker.post(reply, PLAN));
  await api.topic.post.mutate({ topicId, content: 'Looks right.', quiet: true });
  await api.topic.approvePlan.mutate({ topicId, planPostId });
  accepted(await worker.post(await worker.claim(), { ...BUILT, commit_sha: await board.repo.push() }));
  await api.topic.markRead.mutate({ topicId, postId: planPostId, planPostId });
  await api.inbox.list.query({});
  await board.approveDeploy(topicId);
  accepted(await worker.post(await worker.claim(), DEPLOYED));
  const rollback = await api.board.prepareRollback.mutate((await board.topic(topicId)).rollbackTarget);
  await board.approveDeploy(rollback.topicId);
  await api.topic.close.mutate(rollback);
  await worker.thread(topicId, planPostId);
  await api.topic.listPosts.query({ topicId });
  await api.topic.list.query({ boardId, cursor: (await api.topic.list.query({ boardId })).nextCursor });
  await api.board.get.query({ boardId });
  await api.worker.list.query({ boardId });

  const after = await rowsRead(instance);
  expect(after.post - before.post).toBeGreaterThan(50);
  for (const table of Object.keys(after)) expect(after[table] - before[table], table).toBeLessThan(HISTORY / 10);
});
