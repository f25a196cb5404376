import { type BoardState, byId, type Needs, refuse } from '@holdpoint/domain';
import type { Parcel } from '../../change/aggregate.ts';
import { needsOf } from '../../change/loading.ts';
import type { Sql } from '../../connection.ts';
import type { Selected } from '../../selection.ts';
import { loadDeployRange } from './load-deploy-range.ts';
import type { BoardRows } from './select-rows.ts';
import { fromTaskRow } from './task-row.ts';

/** Rows were fetched by their own keys, and are kept only if they are this board's, so another board's look missing. */
export async function assembleState(
  sql: Sql,
  rows: Selected<BoardRows>,
  parcel: Parcel<{ needs: Needs }>,
): Promise<BoardState> {
  const board = rows.boards.find(({ id }) => id === parcel.id);
  if (!board) refuse('board_not_found', `There is no board ${parcel.id}. A board's id is shown in its settings.`);
  const ours = <Row extends { boardId: number }>(all: Row[]) => all.filter((row) => row.boardId === board.id);

  const [topics, tasks] = [ours(rows.topics), ours(rows.tasks).map(fromTaskRow)];
  const far = await loadDeployRange(sql, board, needsOf(parcel), topics, tasks);
  return {
    board,
    members: byId(ours(rows.members).map(({ id, role }) => ({ id, role }))),
    workers: byId(ours(rows.workers)),
    topics: byId(topics.concat(far.topics)),
    tasks: byId(tasks.concat(far.tasks)),
    releases: byId(ours(rows.releases).concat(far.releases)),
    receipts: rows.receipts,
    usedKeys: ours(rows.usedKeys),
  };
}
