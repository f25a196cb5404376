import PgBoss from 'pg-boss';
import type { ISql } from 'postgres';
import { type Peer, workerOf } from './peer.ts';
import { addTopics, countRows, createTables } from './tables.ts';
import { claimAnswer, claimInput, postAnswer, postInput, refuse } from './wire.ts';

const queueOf = (boardId: number) => `board-${boardId}`;

/** pg-boss's `db` option. It joins our transaction, and has its statements prepared, which its own pool does not do. */
function through(sql: ISql): PgBoss.Db {
  return {
    executeSql: async (text, values) => ({ rows: await sql.unsafe(text, values, { prepare: true }) }),
  };
}

/** A queue for each board. `fetch` and `complete` are its way to hand jobs to others; priorities and upkeep are off. */
export const pgBoss: Peer = async (app, setting) => {
  const sql = await createTables(setting);
  const { username: user, ...connection } = setting.connection;
  const boss = await new PgBoss({ ...connection, user, max: 1, supervise: false, schedule: false }).start();
  for (const boardId of new Set(setting.workers.map(({ boardId }) => boardId)))
    await boss.createQueue(queueOf(boardId));
  // This is the newest pg-boss for Node 20, and sorts the whole queue for each fetch. From 12.30 on it has an index like this.
  await sql`create index on pgboss.job (name, created_on, id) where state < 'active'`;

  async function boardOf({ workerId, secretSha256 }: ReturnType<typeof workerOf>): Promise<number> {
    const [worker] = await sql`
      select board_id from worker where id = ${workerId} and secret_sha256 = ${secretSha256} and status = 'approved'`;
    return worker?.board_id ?? refuse();
  }

  app.post('/mai/task/claim', async (request) => {
    const boardId = await boardOf(workerOf(request));
    const { max } = claimInput.parse(request.body);
    const jobs = await boss.fetch<{ topicId: number }>(queueOf(boardId), {
      batchSize: max,
      priority: false,
      ignoreStartAfter: true,
      db: through(sql),
    });
    return claimAnswer(
      jobs.map(({ id, data: { topicId }, expireInSeconds }) => {
        const leaseUntil = new Date(Date.now() + expireInSeconds * 1000);
        return { id: topicId, boardId, topicId, leaseUntil, claimToken: id, attempt: 1 };
      }),
    );
  });

  app.post('/mai/post', async (request) => {
    const { workerId, secretSha256 } = workerOf(request);
    const post = postInput.parse(request.body);
    const postId = await sql.begin(async (transaction) => {
      const [posted = refuse()] = await transaction<{ id: number; board_id: number }[]>`
        with caller as (
          select id, board_id from worker where id = ${workerId} and secret_sha256 = ${secretSha256} and status = 'approved'
        ), posted as (
          insert into post (topic_id, author, role, kind, content, claim_token, client_msg_id)
          select ${post.topic_id}, id, ${post.role}, ${post.kind}, ${post.content}, ${post.claim_token}, ${post.client_msg_id} from caller
          returning id
        ), touched as (
          update topic set last_post_id = posted.id, updated_at = now() from posted where topic.id = ${post.topic_id}
        ), audited as (
          insert into audit_event (board_id, topic_id, action, actor, detail)
          select board_id, ${post.topic_id}, 'task.finished', jsonb_build_object('kind', 'worker', 'id', caller.id),
            jsonb_build_object('taskId', ${post.task_id}::bigint, 'postId', posted.id)
          from caller, posted
        )
        select posted.id, board_id from caller, posted`;
      // Its types say that nothing is returned.
      const outcome: unknown = await boss.complete(
        queueOf(posted.board_id),
        post.claim_token,
        {},
        { db: through(transaction) },
      );
      return (outcome as { affected: number }).affected === 1 ? posted.id : refuse();
    });
    return postAnswer(postId);
  });

  return {
    async queue(boardIds, each) {
      const topics = await addTopics(sql, boardIds, each);
      await boss.insert(topics.map(({ id, board_id }) => ({ name: queueOf(board_id), data: { topicId: id } })));
    },
    async tally() {
      // As its upkeep would, so that no fetch reads past the jobs of earlier rounds.
      await sql`
        with finished as (delete from pgboss.job where state = 'completed' returning *)
        insert into pgboss.archive select * from finished`;
      const [jobs] = await sql`select count(*) from pgboss.archive`;
      return { ...(await countRows(sql)), tasks: jobs?.count };
    },
  };
};
