import type { Board, Needs, Release, Task, Topic } from '@holdpoint/domain';
import type { Sql } from '../../connection.ts';
import { select } from '../../selection.ts';
import { selectTopics } from './select-topics.ts';
import { fromTaskRow } from './task-row.ts';

/**
 * The releases that the deploys in question could ship or revert: all from the earliest to the latest of the live release
 * and theirs. That is as many as an approver is shown, however long the board's history is.
 */
export async function loadDeployRange(
  sql: Sql,
  board: Board,
  batch: readonly Needs[],
  topics: readonly Topic[],
  tasks: readonly Task[],
): Promise<{ releases: Release[]; topics: Topic[]; tasks: Task[] }> {
  const changing = batch.find((needs) => needs.deploys === 'changes');
  const ends = [
    ...tasks.flatMap((task) =>
      task.kind === 'deploy' && (changing || task.status === 'queued') ? task.approval.releaseId : [],
    ),
    ...topics.flatMap((topic) => (topic.id === changing?.topicId && topic.releaseId) || []),
  ];
  if (ends.length === 0) return { releases: [], topics: [], tasks: [] };

  const anchors = await sql<Release[]>`select * from release where id = any(${[...ends, board.liveReleaseId]})`;
  const positions = anchors.map((release) => release.position);
  const between = await sql<Release[]>`
    select * from release
    where board_id = ${board.id} and repeats_id is null
      and position between ${board.liveReleaseId === null ? 0 : Math.min(...positions)} and ${Math.max(...positions)}`;
  const releases = [...anchors, ...between];
  if (!changing) return { releases, topics: [], tasks: [] };
  const topicIds = between.map(({ topicId }) => topicId);
  const carried = await select(sql, selectTopics(sql, topicIds));
  return { releases, topics: carried.topics, tasks: carried.tasks.map(fromTaskRow) };
}
