import { type Board, oldestFirst, type Release } from '@holdpoint/domain';
import type { Database } from '../commit.ts';
import { only } from '../connection.ts';
import { selectDeployLine } from './state/select-tasks.ts';
import { fromTaskRow } from './state/task-row.ts';

/** A board with its live release, and the database's time. */
export async function getBoard({ sql }: Database, boardId: number) {
  const [boards, [live]] = await sql.batch([
    sql<(Board & { now: Date })[]>`select *, now() from board where id = ${boardId}`,
    sql<Release[]>`select * from release where id = (select live_release_id from board where id = ${boardId})`,
  ]);
  const { now, ...board } = only(boards);
  return { board, live: live ?? null, now };
}

/** The deploy in the slot and those approved to follow it, in order of approval. */
export async function listDeploys({ sql }: Database, boardId: number) {
  const tasks = (await selectDeployLine(sql, [boardId])).map(fromTaskRow);
  return oldestFirst(tasks.filter((task) => task.kind === 'deploy'));
}
