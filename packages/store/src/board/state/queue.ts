import type { Task, TaskKind } from '@holdpoint/domain';
import type { Query, Sql } from '../../connection.ts';
import type { Parcels } from './select-rows.ts';

// While any transaction stays open, PostgreSQL keeps the index entries of the tasks that have left a queue, and a claim
// would have to walk them all. So a queue has a mark, below which nothing is queued. A trigger lowers it for a task that returns.

/** A prime, so that boards which take ids in turn all meet its multiples. */
const TASKS_PER_MARK = 61;

/** The queued tasks of `wanted.board_id` and `wanted.kind`, oldest first, as the index `task_queue` has them. */
function queued(sql: Sql, column: Query, condition: Query = sql`true`): Query {
  return sql`
    select ${column} from task
    where board_id = wanted.board_id and kind = wanted.kind and status = 'queued' and ${condition} and id + 0 >= coalesce(
      (select from_task_id from queue_mark where board_id = wanted.board_id and kind = wanted.kind), 0)
    order by id + 0`;
}

/**
 * SQL for the array `near` of topic ids, lengthened by those with the oldest queued tasks, if any command asks for them.
 * A topic that is near does not count towards these, since a command may take its task off the queue.
 */
export function selectQueueHeads(sql: Sql, parcels: Parcels, near: Query | undefined): Query | undefined {
  const [boardIds, kinds, counts]: [number[], TaskKind[], number[]] = [[], [], []];
  for (const { id, commands } of parcels) {
    const asked = new Map<TaskKind, number>();
    for (const { needs } of commands)
      for (const kind of needs.queue?.kinds ?? []) asked.set(kind, (asked.get(kind) ?? 0) + (needs.queue?.count ?? 0));
    boardIds.push(...Array(asked.size).fill(id));
    kinds.push(...asked.keys());
    counts.push(...asked.values());
  }
  if (kinds.length === 0) return undefined;
  return sql`(
    select near.ids || array(
      select head.topic_id
      from unnest(${boardIds}::bigint[], ${kinds}::text[], ${counts}::int[]) as wanted (board_id, kind, count),
        lateral (${queued(sql, sql`topic_id`, sql`topic_id <> all(near.ids)`)} limit wanted.count) as head)
    from (select ${near ?? sql`'{}'::bigint[]`} offset 0) as near (ids)
  )::bigint[]`;
}

/** Now and then moves a queue's mark up to its first task. For after these tasks are written. */
export function moveMarks(sql: Sql, tasks: readonly Task[]): Query[] {
  return tasks
    .filter(({ id, kind, status }) => status === 'claimed' && kind !== 'deploy' && id % TASKS_PER_MARK === 0)
    .map(
      ({ id, boardId, kind }) => sql`
        insert into queue_mark
        select board_id, kind, coalesce((${queued(sql, sql`id`)} limit 1), ${id})
        from (select ${boardId}::bigint, ${kind}::text) as wanted (board_id, kind)
        on conflict (board_id, kind) do update set from_task_id = excluded.from_task_id`,
    );
}
