import { type Peer, workerOf } from './peer.ts';
import { addTopics, countRows, createTables } from './tables.ts';
import { type Claimed, claimAnswer, claimInput, postAnswer, postInput, refuse } from './wire.ts';

const QUEUE = `
  create table task (
    id bigint generated always as identity primary key,
    board_id bigint not null,
    topic_id bigint not null references topic,
    status text not null default 'queued',
    attempt integer not null default 0,
    worker_id text,
    claim_token text,
    lease_until timestamptz,
    created_at timestamptz not null default clock_timestamp()
  );
  create index task_queue on task (board_id, created_at) where status = 'queued';
  create index task_leases on task (lease_until) where status = 'claimed';`;

/** One prepared statement a request, with the check of the credentials inside it, and no transaction to begin or commit. */
export const handWritten: Peer = async (app, setting) => {
  const sql = await createTables(setting);
  await sql.unsafe(QUEUE);

  app.post('/mai/task/claim', async (request) => {
    const { workerId, secretSha256 } = workerOf(request);
    const { lease_seconds } = claimInput.parse(request.body);
    const claimed = await sql<Claimed[]>`
      update task set status = 'claimed', attempt = attempt + 1, worker_id = ${workerId}, claim_token = gen_random_uuid(),
        lease_until = now() + make_interval(secs => ${lease_seconds})
      where id = (
        select id from task
        where status = 'queued' and board_id = (
          select board_id from worker where id = ${workerId} and secret_sha256 = ${secretSha256} and status = 'approved'
        )
        order by created_at limit 1 for update skip locked
      )
      returning id, board_id as "boardId", topic_id as "topicId", lease_until as "leaseUntil", claim_token as "claimToken", attempt`;
    return claimAnswer(claimed);
  });

  app.post('/mai/post', async (request) => {
    const { workerId, secretSha256 } = workerOf(request);
    const post = postInput.parse(request.body);
    const [posted] = await sql<{ id: number }[]>`
      with finished as (
        update task set status = 'done'
        where id = ${post.task_id} and topic_id = ${post.topic_id} and claim_token = ${post.claim_token}
          and worker_id = (select id from worker where id = ${workerId} and secret_sha256 = ${secretSha256} and status = 'approved')
          -- Spelled so that the planner takes the key, and not the index of leases with its dead entries.
          and (status = 'claimed' and lease_until > now()) is true
        returning id, board_id, topic_id
      ), posted as (
        insert into post (topic_id, author, role, kind, content, claim_token, client_msg_id)
        select topic_id, ${workerId}, ${post.role}, ${post.kind}, ${post.content}, ${post.claim_token}, ${post.client_msg_id} from finished
        returning id
      ), touched as (
        update topic set last_post_id = posted.id, updated_at = now() from posted where topic.id = ${post.topic_id}
      ), audited as (
        insert into audit_event (board_id, topic_id, action, actor, detail)
        select board_id, topic_id, 'task.finished', jsonb_build_object('kind', 'worker', 'id', ${workerId}::text),
          jsonb_build_object('taskId', finished.id, 'postId', posted.id)
        from finished, posted
      )
      select id from posted`;
    return postAnswer(posted?.id ?? refuse());
  });

  return {
    async queue(boardIds, each) {
      const ids = (await addTopics(sql, boardIds, each)).map(({ id }) => id);
      await sql`insert into task (board_id, topic_id) select board_id, id from topic where id = any(${ids}::bigint[])`;
    },
    async tally() {
      const [tasks] = await sql`select count(*) from task where status = 'done'`;
      return { ...(await countRows(sql)), tasks: tasks?.count };
    },
  };
};
