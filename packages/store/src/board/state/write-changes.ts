import { type Changes, isLive, type Member, type Post, type Task } from '@holdpoint/domain';
import type { Query, Sql } from '../../connection.ts';
import { writeNotices } from '../../notification/write-notices.ts';
import { insertRows, putRows } from '../../rows.ts';
import { toTaskRow } from './task-row.ts';

/** The statements that store a board's changes, parents first. */
export function writeChanges(sql: Sql, boardId: number, changes: Changes): Query[] {
  return [
    ...putRows(sql, 'board', changes.board ? [changes.board] : []),
    ...changes.members.map((member) => writeMember(sql, boardId, member)),
    ...putRows(sql, 'worker', changes.workers),
    ...putRows(sql, 'topic', changes.topics),
    ...insertRows(sql, 'post', changes.posts.map(toPostRow)),
    ...putRows(sql, 'release', changes.releases),
    ...putRows(sql, 'task', changes.tasks.toSorted(endingsFirst).map(toTaskRow)),
    ...writeNotices(sql, changes.notices),
  ];
}

/** Unique indexes are checked row by row, so a task must leave its place before its successor takes it. */
function endingsFirst(a: Task, b: Task): number {
  return Number(isLive(a)) - Number(isLive(b)) || a.id - b.id;
}

function writeMember(sql: Sql, boardId: number, { id, role }: Member): Query {
  if (role === null) return sql`delete from member where board_id = ${boardId} and person_id = ${id}`;
  return sql`
    insert into member (board_id, person_id, role) values (${boardId}, ${id}, ${role})
    on conflict (board_id, person_id) do update set role = excluded.role`;
}

function toPostRow({ receipt, ...post }: Post) {
  const { workerId = null, taskId = null, claimToken = null, clientMsgId = null, digest = null } = receipt ?? {};
  return { ...post, workerId, taskId, claimToken, clientMsgId, digest };
}
