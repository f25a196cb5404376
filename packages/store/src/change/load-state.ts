import {
  type Board,
  type BoardState,
  byId,
  type Member,
  type Needs,
  type Receipt,
  type Release,
  type Worker,
} from '@holdpoint/domain';
import type { Query, Transaction } from '../connection.ts';
import { lockBoard } from '../locks.ts';
import { loadDeployRange } from './load-deploy-range.ts';
import { loadTopics } from './load-topics.ts';
import { selectClaimedAs, selectDeployLine, selectQueueHeads } from './select-tasks.ts';
import { fromTaskRow, type TaskRow } from './task-row.ts';

/**
 * Locks a board and loads what a batch of commands needs, with the database's time. Null if there is no such board.
 * Rows are fetched by their own keys and then kept only if they are this board's, so another board's look missing.
 */
export async function loadState(
  sql: Transaction,
  boardId: number,
  batch: readonly Needs[],
): Promise<{ state: BoardState; now: Date } | null> {
  const ours = <Row extends { boardId: number }>(rows: Row[]) => rows.filter((row) => row.boardId === boardId);
  // Statements go out in the order in which they are awaited, without waiting for each other's answers.
  const [, [found], members, workers, receipts, named, taskRows] = await Promise.all([
    lockBoard(sql, boardId).execute(),
    sql<(Board & { now: Date })[]>`select *, clock_timestamp() as now from board where id = ${boardId}`.execute(),
    run(selectMembers(sql, boardId, batch)),
    run(selectWorkers(sql, boardId, batch)),
    run(selectReceipts(sql, batch)),
    run(selectNamedReleases(sql, batch)),
    run(selectTasks(sql, boardId, batch)),
  ]);
  if (!found) return null;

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

async function run<Row>(queries: Query<Row>[]): Promise<Row[]> {
  return (await Promise.all(queries.map((query) => query.execute()))).flat();
}

function wanted<Key extends keyof Needs>(batch: readonly Needs[], key: Key): NonNullable<Needs[Key]>[] {
  return [...new Set(batch.map((needs) => needs[key]))].filter((value) => !!value) as NonNullable<Needs[Key]>[];
}

function selectMembers(sql: Transaction, boardId: number, batch: readonly Needs[]): Query<Member>[] {
  const all = wanted(batch, 'allMembers').length > 0;
  const ids = wanted(batch, 'personId');
  if (!all && ids.length === 0) return [];
  return [
    sql`select person_id as id, role from member where board_id = ${boardId} ${all ? sql`` : sql`and person_id = any(${ids})`}`,
  ];
}

function selectWorkers(sql: Transaction, boardId: number, batch: readonly Needs[]): Query<Worker>[] {
  const queries: Query<Worker>[] = [];
  const ids = wanted(batch, 'workerId');
  if (ids.length > 0) queries.push(sql`select * from worker where id = any(${ids})`);
  if (wanted(batch, 'pendingWorkers').length > 0)
    queries.push(sql`select * from worker where board_id = ${boardId} and status = 'pending'`);
  return queries;
}

function selectReceipts(sql: Transaction, batch: readonly Needs[]): Query<Receipt>[] {
  const keys = wanted(batch, 'receipt');
  if (keys.length === 0) return [];
  return [
    sql`
      select receipt.*
      from unnest(${keys.map((key) => key.claimToken)}::text[], ${keys.map((key) => key.clientMsgId)}::text[]) as key (token, id),
      lateral (
        select id as post_id, worker_id, task_id, claim_token, client_msg_id, digest
        from post where claim_token = key.token and client_msg_id = key.id limit 1
      ) as receipt`,
  ];
}

function selectNamedReleases(sql: Transaction, batch: readonly Needs[]): Query<Release>[] {
  const ids = wanted(batch, 'releaseId');
  return ids.length === 0 ? [] : [sql`select * from release where id = any(${ids})`];
}

function selectTasks(sql: Transaction, boardId: number, batch: readonly Needs[]): Query<TaskRow>[] {
  const queries: Query<TaskRow>[] = [];
  const [ids, claimIds, queues] = [wanted(batch, 'taskId'), wanted(batch, 'clientClaimId'), wanted(batch, 'queue')];
  if (ids.length > 0) queries.push(sql`select * from task where id = any(${ids})`);
  if (claimIds.length > 0) queries.push(selectClaimedAs(sql, wanted(batch, 'workerId'), claimIds));
  if (wanted(batch, 'deploys').length > 0) queries.push(selectDeployLine(sql, boardId));
  if (queues.length > 0) {
    // Any other command in the batch may take one task of a kind off the queue, so load a spare for each.
    const count = batch.reduce((sum, needs) => sum + (needs.queue?.count ?? 1), 0);
    queries.push(selectQueueHeads(sql, boardId, [...new Set(queues.flatMap((queue) => queue.kinds))], count));
  }
  return queries;
}
