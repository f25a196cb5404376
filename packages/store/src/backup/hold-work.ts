import {
  type AuditEvent,
  type Board,
  type Changes,
  decide,
  emptyState,
  endRestoredTask,
  failRestoredBuild,
  pauseRestoredBoard,
  releaseAllFlux,
} from '@holdpoint/domain';
import { BOARD } from '../board/state/aggregate.ts';
import { changeWithin } from '../change/change-within.ts';
import type { Transaction } from '../connection.ts';
import { LEDGER } from '../flux/aggregate.ts';
import { putRows } from '../rows.ts';
import { WORKSPACE } from '../workspace/state/aggregate.ts';

/** Stops all that a restored database shows as under way, in the commit that restores it. */
export async function holdWork(sql: Transaction) {
  // First, since what follows has news of its own to send.
  const deliveries = await sql`
    update delivery set status = 'skipped', holds_receiver = false,
      problem = 'Holdpoint was restored from a backup, and this may have been sent already.'
    where status = 'pending'`;
  const [tasks, builds, ledgers] = await Promise.all([
    sql<{ id: number; boardId: number; status: string }[]>`
      select id, board_id, status from task where status = 'claimed' or (status = 'queued' and kind = 'deploy') order by id`,
    sql<{ id: number; ownerId: number }[]>`
      select id, owner_id from build where status in ('queued', 'running') order by id`,
    sql<{ ownerId: number }[]>`select distinct owner_id from flux_reservation order by owner_id`,
  ]);

  const boards = await pauseBoards(sql);
  const parts: { events: AuditEvent[] }[] = [...boards];
  for (const { id, boardId } of tasks) parts.push(await changeWithin(sql, BOARD, boardId, endRestoredTask(id)));
  for (const { id, ownerId } of builds) parts.push(await changeWithin(sql, WORKSPACE, ownerId, failRestoredBuild(id)));
  for (const { ownerId } of ledgers) parts.push(await changeWithin(sql, LEDGER, ownerId, releaseAllFlux()));

  const claimsEnded = tasks.filter(({ status }) => status === 'claimed').length;
  const held = {
    boardsPaused: boards.length,
    deploysLapsed: tasks.length - claimsEnded,
    claimsEnded,
    buildsFailed: builds.length,
    deliveriesSkipped: deliveries.count,
  };
  return { held, events: parts.flatMap(({ events }) => events) };
}

/** Takes no locks: nobody else can see a board yet, and PostgreSQL has no room to lock many thousands at once. */
async function pauseBoards(sql: Transaction): Promise<Changes[]> {
  const rows = await sql<(Board & { now: Date })[]>`select *, now() from board where status = 'active' order by id`;
  const paused = rows.map(({ now, ...board }) => {
    const decision = decide(emptyState(board), pauseRestoredBoard(), { now, nextId: none, newClaimToken: none });
    if (!decision.ok) throw decision.refusal;
    return decision.changes;
  });
  await Promise.all(
    putRows(
      sql,
      'board',
      paused.flatMap(({ board }) => board ?? []),
    ),
  );
  return paused;
}

function none(): never {
  throw new Error('Pausing a board makes nothing new.');
}
