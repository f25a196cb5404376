import {
  type Board,
  type BoardState,
  byId,
  type Member,
  type Needs,
  type Receipt,
  type Release,
  refuse,
  type Worker,
} from '@holdpoint/domain';
import { ifAny, selectByIds, send, wanted } from '../../change/loading.ts';
import type { Query, Transaction } from '../../connection.ts';
import { lockBoard } from '../../locks.ts';
import { loadDeployRange } from './load-deploy-range.ts';
import { loadTopics } from './load-topics.ts';
import {
  selectAnyApprovedWork,
  selectApprovedBy,
  selectClaimedAs,
  selectDeployLine,
  selectQueueHeads,
} from './select-tasks.ts';
import { fromTaskRow, type TaskRow } from './task-row.ts';

/** Rows are fetched by their own keys and then kept only if they are this board's, so another board's look missing. */
export async function loadState(
  sql: Transaction,
  boardId: number,
  commands: readonly { needs: Needs }[],
): Promise<{ state: BoardState; now: Date }> {
  const batch = commands.map(({ needs }) => needs);
  const ours = <Row extends { boardId: number }>(rows: Row[]) => rows.filter((row) => row.boardId === boardId);
  const [, [found], members, workers, receipts, named, taskRows] = await Promise.all([
    send([lockBoard(sql, boardId)]),
    send<Board & { now: Date }>([sql`select *, clock_timestamp() as now from board where id = ${boardId}`]),
    send(selectMembers(sql, boardId, batch)),
    send(selectWorkers(sql, boardId, batch)),
    send(selectReceipts(sql, batch)),
    send(selectByIds<Release>(sql, 'release', wanted(batch, 'releaseId'))),
    send(selectTasks(sql, boardId, batch)),
  ]);
  if (!found) refuse('board_not_found', `There is no board ${boardId}. A board's id is shown in its settings.`);

  const { now, ...board } = found;
  const tasks = ours(taskRows).map(fromTaskRow);
  const topicIds = [...wanted(batch, 'topicId'), ...[...tasks, ...ours(named)].map((row) => row.topicId)];
  const near = await loadTopics(sql, boardId, topicIds);
  const far = await loadDeployRange(sql, board, batch, near.topics, tasks);
  const state = {
    board,
    members: byId(members),
    workers: byId(ours(workers)),
    topics: byId([...near.topics, ...far.topics]),
    tasks: byId([...tasks, ...near.tasks, ...far.tasks]),
    releases: byId([...ours(named), ...far.releases]),
    receipts,
  };
  return { state, now };
}

function selectMembers(sql: Transaction, boardId: number, batch: readonly Needs[]): Query<Member>[] {
  const all: Query<Member> = sql`select person_id as id, role from member where board_id = ${boardId}`;
  if (batch.some((needs) => needs.allMembers)) return [all];
  return ifAny(wanted(batch, 'personId'), (ids) => sql`${all} and person_id = any(${ids})`);
}

function selectWorkers(sql: Transaction, boardId: number, batch: readonly Needs[]): Query<Worker>[] {
  return [
    ...selectByIds<Worker>(sql, 'worker', wanted(batch, 'workerId')),
    ...ifAny<boolean, Worker>(
      wanted(batch, 'pendingWorkers'),
      () => sql`select * from worker where board_id = ${boardId} and status = 'pending'`,
    ),
  ];
}

function selectReceipts(sql: Transaction, batch: readonly Needs[]): Query<Receipt>[] {
  return ifAny(
    wanted(batch, 'receipt'),
    (keys) => sql`
      select receipt.*
      from unnest(${keys.map((key) => key.claimToken)}::text[], ${keys.map((key) => key.clientMsgId)}::text[]) as key (token, id),
      lateral (
        select id as post_id, worker_id, task_id, claim_token, client_msg_id, digest
        from post where claim_token = key.token and client_msg_id = key.id limit 1
      ) as receipt`,
  );
}

function selectTasks(sql: Transaction, boardId: number, batch: readonly Needs[]): Query<TaskRow>[] {
  const kinds = [...new Set(wanted(batch, 'queue').flatMap((queue) => queue.kinds))];
  // Any other command in the batch may take one task of a kind off the queue, so a spare is loaded for each.
  const count = batch.reduce((sum, needs) => sum + (needs.queue?.count ?? 1), 0);
  return [
    ...selectByIds<TaskRow>(sql, 'task', wanted(batch, 'taskId')),
    ...ifAny(wanted(batch, 'clientClaimId'), (ids) => selectClaimedAs(sql, wanted(batch, 'workerId'), ids)),
    ...ifAny(wanted(batch, 'deploys'), () => selectDeployLine(sql, boardId)),
    ...ifAny(wanted(batch, 'approvedWork'), () => selectAnyApprovedWork(sql, boardId)),
    ...ifAny(wanted(batch, 'approvedBy'), (ids) => selectApprovedBy(sql, ids, boardId)),
    ...ifAny(kinds, () => selectQueueHeads(sql, boardId, kinds, count)),
  ];
}
