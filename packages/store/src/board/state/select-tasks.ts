import type { Query, Sql } from '../../connection.ts';
import type { TaskRow } from './task-row.ts';

// Each of these matches the condition of one partial index, word for word.

/** `topicIds` may be SQL for an array. */
export function selectLiveTasks(sql: Sql, topicIds: readonly number[] | Query): Query<TaskRow> {
  return sql`select * from task where topic_id = any(${topicIds}) and status in ('waiting', 'queued', 'claimed')`;
}

export function selectDeployLine(sql: Sql, boardIds: readonly number[]): Query<TaskRow> {
  return sql`select * from task where board_id = any(${boardIds}) and kind = 'deploy' and (status = 'queued' or holds_slot)`;
}

export function selectClaimedAs(
  sql: Sql,
  workerIds: readonly string[],
  clientClaimIds: readonly string[],
): Query<TaskRow> {
  return sql`
    select * from task
    where status = 'claimed' and worker_id = any(${workerIds}) and client_claim_id = any(${clientClaimIds})`;
}

export function selectAnyApprovedWork(sql: Sql, boardId: number): Query<TaskRow> {
  return sql`
    select * from task where status in ('waiting', 'queued', 'claimed') and topic_id = (
      select id from topic
      where board_id = ${boardId} and status in ('plan_approved', 'developing', 'deploy_approved', 'deploying')
      order by status limit 1
    )`;
}

/** On one board, or with none named on all. */
export function selectApprovedBy(sql: Sql, personIds: readonly number[], boardId?: number): Query<TaskRow> {
  return sql`
    select * from task
    where status = 'queued' and (approval ->> 'personId')::bigint = any(${personIds})
      ${boardId === undefined ? sql`` : sql`and board_id = ${boardId}`}`;
}
