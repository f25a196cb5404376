import type { Needs, Topic } from '@holdpoint/domain';
import { ifAny, needsOf, selectByIds, wanted, wanting } from '../../change/loading.ts';
import type { Query, Sql } from '../../connection.ts';
import type { Selection } from '../../selection.ts';
import { selectQueueHeads } from './queue.ts';
import type { Parcels } from './select-rows.ts';
import {
  selectAnyApprovedWork,
  selectApprovedBy,
  selectClaimedAs,
  selectDeployLine,
  selectLiveTasks,
} from './select-tasks.ts';
import type { TaskRow } from './task-row.ts';

type Found = Selection<{ topics: Topic; tasks: TaskRow }>;

/** These topics, each with all its live tasks. `ids` may be SQL for an array. */
export function selectTopics(sql: Sql, ids: readonly number[] | Query): Found {
  return { topics: [sql`select * from topic where id = any(${ids})`], tasks: [selectLiveTasks(sql, ids)] };
}

/** The database itself finds which topics a batch is about, since asking it first would take a round trip. */
export function selectTopicsAndTasks(sql: Sql, parcels: Parcels, batch: readonly Needs[]): Found {
  const named = () => [
    ...selectByIds<TaskRow>(sql, 'task', wanted(batch, 'taskId')),
    ...ifAny(wanting(parcels, 'deploys'), (boardIds) => selectDeployLine(sql, boardIds)),
  ];
  const sources = [...named(), ...otherRowsWithTopics(sql, parcels, batch)].map(
    (rows) => sql`select topic_id from (${rows}) as named`,
  );
  sources.push(...ifAny(wanted(batch, 'topicId'), (ids) => sql`select unnest(${ids}::bigint[])`));
  const near = sources.length > 0 ? sql`array(${unionOf(sql, sources)})` : undefined;
  const ids = selectQueueHeads(sql, parcels, near) ?? near;
  if (!ids) return { topics: [], tasks: [] };

  const { topics, tasks } = selectTopics(sql, ids);
  // Those that are live come with their topics.
  const ended = named().map((rows) => sql<TaskRow[]>`${rows} and status not in ('waiting', 'queued', 'claimed')`);
  return { topics, tasks: [unionOf(sql, [...tasks, ...ended])] };
}

function otherRowsWithTopics(sql: Sql, parcels: Parcels, batch: readonly Needs[]): Query[] {
  return [
    ...selectByIds(sql, 'release', wanted(batch, 'releaseId')),
    ...ifAny(wanted(batch, 'clientClaimId'), (ids) => selectClaimedAs(sql, wanted(batch, 'workerId'), ids)),
    ...wanting(parcels, 'approvedWork').map((boardId) => selectAnyApprovedWork(sql, boardId)),
    ...parcels.flatMap((parcel) =>
      ifAny(wanted(needsOf(parcel), 'approvedBy'), (ids) => selectApprovedBy(sql, ids, parcel.id)),
    ),
  ] as Query[];
}

function unionOf<Row>(sql: Sql, queries: readonly Query<Row>[]): Query<Row> {
  return queries.reduce((all, next) => sql`${all} union all ${next}`);
}
