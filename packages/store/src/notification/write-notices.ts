import { KIND_OF_NOTICE, type Notice } from '@holdpoint/domain';
import type { Query, Sql } from '../connection.ts';
import type { Hint } from '../feed/hint.ts';
import { selectHooked, selectMailed } from './audience.ts';

export const DELIVERIES_HINT: Hint = { channel: 'deliveries', topicIds: null };

/**
 * One delivery for each notice and listener. The statement finds the listeners itself, so nothing is loaded for it,
 * and where there are none it writes nothing.
 */
export function writeNotices(sql: Sql, notices: readonly Notice[]): Query[] {
  if (notices.length === 0) return [];
  const records = notices.map(({ type, at, boardId, topicId, postId, taskId, workerId, ownerId, requestId }) => ({
    type,
    kind: KIND_OF_NOTICE[type],
    at,
    board_id: boardId,
    topic_id: topicId,
    post_id: postId,
    task_id: taskId,
    worker_id: workerId,
    owner_id: ownerId,
    request_id: requestId,
  }));
  const columns = sql`type, kind, at, board_id, topic_id, post_id, task_id, worker_id, owner_id, request_id`;
  return [
    sql`
      insert into delivery (webhook_id, person_id, ${columns})
      select receiver.webhook_id, receiver.person_id, ${columns}
      from jsonb_populate_recordset(null::delivery, ${sql.json(records)}) as notice,
      lateral (
        select id, null::bigint from (${selectHooked(sql)}) as hooked
        union all
        select null, id from (${selectMailed(sql)}) as mailed
      ) as receiver (webhook_id, person_id)`,
  ];
}
