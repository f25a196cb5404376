import type { Task, Topic } from '@holdpoint/domain';
import type { Sql } from '../../connection.ts';
import { selectLiveTasks } from './select-tasks.ts';
import { fromTaskRow } from './task-row.ts';

/** Those of these topics that are on the board, each with all its live tasks. */
export async function loadTopics(
  sql: Sql,
  boardId: number,
  ids: readonly number[],
): Promise<{ topics: Topic[]; tasks: Task[] }> {
  if (ids.length === 0) return { topics: [], tasks: [] };
  const [topics, tasks] = await Promise.all([
    sql<Topic[]>`select * from topic where id = any(${ids})`,
    selectLiveTasks(sql, ids),
  ]);
  return {
    topics: topics.filter((topic) => topic.boardId === boardId),
    tasks: tasks.filter((task) => task.boardId === boardId).map(fromTaskRow),
  };
}
