import { commit, type Database } from '../../commit.ts';
import { only, type Query, type Sql } from '../../connection.ts';
import { plannedOnce } from '../../planned-once.ts';
import { recordDeployRuns } from './deploy-runs.ts';
import { addSearchEntries } from './search-entries.ts';
import { addTaskCosts } from './task-costs.ts';
import type { TopicEvent } from './topic-event.ts';

/** A step ends with the post that takes it past this much text. */
const STEP_BYTES = 256 * 1024;

/**
 * The events still to be read. Those of topics and tasks are written under their board's lock, so their ids rise in the
 * order of commits, and none can turn up behind the mark. As in `newestOf`, the form keeps the planner on the board's index.
 */
export function unread(sql: Sql, boardId: Query, mark: Query): Query {
  return sql`
    select * from audit_event
    where (board_id, id) > (${boardId}, ${mark}) and board_id <= ${boardId} and (action like 'topic.%' or action like 'task.%')
    order by board_id, id`;
}

/** Those boards, of these or of all, whose search entries, costs and deploy times lag behind their audit log. */
export async function listBehind({ sql }: Database, boardIds?: readonly number[]): Promise<number[]> {
  const asked = boardIds ? sql`unnest(${plannedOnce(sql, boardIds, 'bigint')}) as board (id)` : sql`board`;
  const mark = sql`coalesce((select event_id from derived_up_to where board_id = board.id), 0)`;
  const boards = await sql<{ id: number }[]>`
    select board.id from ${asked}, lateral (${unread(sql, sql`board.id`, mark)} limit 1) as event`;
  return boards.map(({ id }) => id);
}

/** Derives from a board's next events. The mark moves in the same commit, so each counts once, whoever crashes or joins in. */
export function catchUp(database: Database, boardId: number, mostEvents: number): Promise<void> {
  return commit(database, async (sql) => {
    const [, marks] = await Promise.all([
      // A step that a crash loses is simply taken again, so it need not wait for the disk.
      sql`
        select set_config('synchronous_commit', 'off', true), set_config('idle_in_transaction_session_timeout', '15s', true),
          set_config('enable_seqscan', 'off', true), set_config('jit', 'off', true)`,
      sql<{ eventId: number }[]>`
        insert into derived_up_to values (${boardId}, 0)
        on conflict (board_id) do update set event_id = derived_up_to.event_id returning event_id`,
    ]);
    const events = await sql<TopicEvent[]>`
      select id, action, topic_id, post_id from (
        select event.id, action, topic_id, post.id as post_id,
          sum(bytes) over (order by event.id rows between unbounded preceding and 1 preceding) as bytes_before
        from (${unread(sql, sql`${boardId}::bigint`, sql`${only(marks).eventId}::bigint`)} limit ${mostEvents}) as event
        left join lateral (
          select id, octet_length(content) as bytes from post
          where topic_id = event.topic_id and id >= case action when 'topic.opened' then 0 else (detail ->> 'postId')::bigint end
          order by id limit 1
        ) as post on true
      ) as sized
      where coalesce(bytes_before, 0) < ${STEP_BYTES}
      order by id`;
    const last = events.at(-1);
    const writes = last && [
      ...(await addSearchEntries(sql, boardId, events)),
      addTaskCosts(sql, events),
      ...recordDeployRuns(sql, events),
      sql`update derived_up_to set event_id = ${last.id} where board_id = ${boardId}`,
    ];
    return { result: undefined, events: [], writes };
  });
}
