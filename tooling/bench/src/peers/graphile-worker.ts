import { EventEmitter, on } from 'node:events';
import { Logger, run } from 'graphile-worker';
import { bearerOf, type Peer } from './peer.ts';
import { countRows, createTables } from './tables.ts';
import { refuse, topicAnswer, topicInput } from './wire.ts';

/** The add is one statement, and the job runs in this same process, so that its start waits for no HTTP answer. */
export const graphileWorker: Peer = async (app, setting) => {
  const sql = await createTables(setting);
  const { host, port, username, database } = setting.connection;
  const starts = new EventEmitter();
  const unread = on(starts, 'start');
  let jobs = 0;

  await run({
    noHandleSignals: true,
    taskList: {
      reply() {
        jobs++;
        starts.emit('start', process.hrtime.bigint());
      },
    },
    preset: {
      worker: {
        connectionString: `postgres://${username}@${encodeURIComponent(host)}:${port}/${database}`,
        concurrentJobs: 1,
        logger: new Logger(() => () => {}),
      },
    },
  });

  app.post('/trpc/topic.create', async (request) => {
    const { boardId, title, content } = topicInput.parse(request.body);
    const [topic] = await sql<{ id: number }[]>`
      with opened as (
        insert into topic (board_id, title, last_post_id)
        select ${boardId}, ${title}, nextval('post_id_seq') from api_key where token_sha256 = ${bearerOf(request)}
        returning id, last_post_id
      ), posted as (
        insert into post (id, topic_id, author, kind, content) select last_post_id, id, 'bench', 'message', ${content} from opened
      ), audited as (
        insert into audit_event (board_id, topic_id, action, actor, detail)
        select ${boardId}, id, 'topic.opened', '{"kind": "person", "id": 1}', jsonb_build_object('title', ${title}::text) from opened
      )
      select opened.id from opened, graphile_worker.add_job('reply', json_build_object('topicId', opened.id))`;
    return topicAnswer(topic?.id ?? refuse());
  });

  // The monotonic clock is the same in every process.
  app.get('/bench/next-start', async () => ({ at: String((await unread.next()).value[0]) }));

  return { tally: async () => ({ ...(await countRows(sql)), jobs }) };
};
