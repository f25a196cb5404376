import { LIMITS, type RequestKind, rolesThatMay } from '@holdpoint/domain';
import type { Database } from '../commit.ts';
import type { Sql } from '../connection.ts';
import { requestNames } from '../request/find-request.ts';
import { listWithheld } from './list-withheld.ts';

interface BoardItem {
  kind: 'plan' | 'deploy' | 'failure' | 'machine';
  boardId: number;
  boardName: string;
  topicId: number | null;
  workerId: string | null;
  title: string;
  /** A deploy with no result, which keeps every other from starting. */
  holdsSlot: boolean;
  /** Its topic has a post that the person has not seen. */
  isUnread: boolean;
  since: Date;
}

interface RequestItem {
  kind: 'request';
  requestId: number;
  requestKind: RequestKind;
  agentName: string;
  title: string;
  since: Date;
}

export type InboxItem = BoardItem | RequestItem;

/** What waits for this person's decision, on boards and in their workspace, oldest first. */
export async function listInbox(database: Database, personId: number, limit: number | null) {
  const { sql } = database;
  const halves = await Promise.all([
    listWithheld(database, personId).then((withheld) => selectOnBoards(sql, personId, withheld, limit)),
    selectRequests(sql, personId, limit),
  ]);
  const items = halves.flat().map(({ total: _, ...item }): InboxItem => item);
  return {
    items: items.sort((a, b) => a.since.getTime() - b.since.getTime()).slice(0, limit ?? undefined),
    total: halves.reduce((sum, [first]) => sum + (first?.total ?? 0), 0),
  };
}

function selectOnBoards(sql: Sql, personId: number, withheld: number[], limit: number | null) {
  return sql<(BoardItem & { total: number })[]>`
    select waiting.*, coalesce(topic.last_post_id > coalesce(read_position.post_id, 0), false) as is_unread
    from (${selectWaiting(sql, personId, withheld, limit)}) as waiting
    left join topic on topic.id = waiting.topic_id
    left join read_position on read_position.person_id = ${personId} and read_position.topic_id = waiting.topic_id
    order by since, waiting.topic_id, worker_id`;
}

function selectWaiting(sql: Sql, personId: number, withheld: number[], limit: number | null) {
  return sql`
    select item.*, board.id as board_id, board.name as board_name, count(*) over () as total
    from member
    join board on board.id = member.board_id
    left join task as held on held.board_id = board.id and held.holds_slot and held.outcome_unknown,
    lateral (
      select
        case status when 'discussing' then 'plan' when 'dev_done' then 'deploy' else 'failure' end as kind,
        id as topic_id, null as worker_id, title, false as holds_slot, moved_at as since
      from topic
      where board_id = board.id
        and (status in ('dev_done', 'deploy_failed') or (status = 'discussing' and plan_post_id is not null))
        and id <> all(${withheld}::bigint[])
        -- A failed deploy that also holds the slot is one item, the next one.
        and not (status = 'deploy_failed' and id is not distinct from held.topic_id)
      union all
      select 'failure', id, null, title, true, moved_at from topic where id = held.topic_id
      union all
      select 'machine', null, id, name, false, created_at from worker
      where board_id = board.id and status = 'pending' and member.role = any(${rolesThatMay('manage')})
        and created_at > now() - make_interval(secs => ${LIMITS.pendingWorkerSeconds})
    ) as item
    where person_id = ${personId} and member.role = any(${rolesThatMay('approve')})
    order by since, topic_id, worker_id
    limit ${limit}`;
}

function selectRequests(sql: Sql, personId: number, limit: number | null) {
  return sql<(RequestItem & { total: number })[]>`
    select 'request' as kind, id as request_id, kind as request_kind, created_at as since, count(*) over () as total,
      ${requestNames(sql)}
    from request
    where owner_id = ${personId} and status = 'pending_user_confirmation'
    order by created_at, id
    limit ${limit}`;
}
