import type { Board, Member, Needs, Receipt, Release, Topic, UsedKey, Worker } from '@holdpoint/domain';
import type { Parcel } from '../../change/aggregate.ts';
import { ifAny, needsOf, selectByIds, wanted, wanting } from '../../change/loading.ts';
import type { Query, Sql } from '../../connection.ts';
import type { Selection } from '../../selection.ts';
import { selectTopicsAndTasks } from './select-topics.ts';
import type { TaskRow } from './task-row.ts';
import { selectUsedKeys } from './used-keys.ts';

export interface BoardRows {
  boards: Board;
  members: Member & { boardId: number };
  workers: Worker;
  receipts: Receipt;
  usedKeys: UsedKey;
  releases: Release;
  topics: Topic;
  tasks: TaskRow;
}

export type Parcels = readonly Parcel<{ needs: Needs }>[];

/** As many statements for a hundred boards as for one. */
export function selectRows(sql: Sql, parcels: Parcels): Selection<BoardRows> {
  const batch = parcels.flatMap(needsOf);
  return {
    boards: selectByIds(
      sql,
      'board',
      parcels.map(({ id }) => id),
    ),
    members: selectMembers(sql, parcels),
    workers: [
      ...selectByIds<Worker>(sql, 'worker', wanted(batch, 'workerId')),
      ...ifAny<number, Worker>(
        wanting(parcels, 'pendingWorkers'),
        (ids) => sql`select * from worker where board_id = any(${ids}) and status = 'pending'`,
      ),
    ],
    receipts: selectReceipts(sql, batch),
    usedKeys: selectUsedKeys(sql, parcels),
    releases: selectByIds(sql, 'release', wanted(batch, 'releaseId')),
    ...selectTopicsAndTasks(sql, parcels, batch),
  };
}

function selectMembers(sql: Sql, parcels: Parcels): Query<BoardRows['members']>[] {
  const of = (boardIds: readonly number[]): Query<BoardRows['members']> =>
    sql`select board_id, person_id as id, role from member where board_id = any(${boardIds})`;
  const people = wanted(parcels.flatMap(needsOf), 'personId');
  return [
    ...ifAny(wanting(parcels, 'allMembers'), of),
    ...ifAny<number, BoardRows['members']>(
      wanting(parcels, 'personId'),
      (boardIds) => sql`${of(boardIds)} and person_id = any(${people})`,
    ),
  ];
}

function selectReceipts(sql: Sql, batch: readonly Needs[]): Query<Receipt>[] {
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
