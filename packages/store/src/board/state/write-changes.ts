import { type Changes, isLive, type Member, mergeChanges, type Post, type Receipt, type Task } from '@holdpoint/domain';
import type { Changed } from '../../change/aggregate.ts';
import type { Query, Sql } from '../../connection.ts';
import { writeNotices } from '../../notification/write-notices.ts';
import { insertRows, putRows } from '../../rows.ts';
import { moveMarks } from './queue.ts';
import { toTaskRow } from './task-row.ts';
import { writeUsedKeys } from './used-keys.ts';

/** The statements that store the changes of any number of boards, parents first. */
export function writeChanges(sql: Sql, changed: readonly Changed<Changes>[]): Query[] {
  const all = changed.map(({ changes }) => changes);
  // Not the board and its members, which merge only within one board.
  const { workers, topics, posts, releases, tasks, keys, notices } = mergeChanges(all);
  const boards = all.flatMap(({ board }) => board ?? []);
  return [
    ...putRows(sql, 'board', boards),
    ...changed.flatMap(({ id, changes }) => changes.members.map((member) => writeMember(sql, id, member))),
    ...putRows(sql, 'worker', workers),
    ...putRows(sql, 'topic', topics),
    ...insertRows(sql, 'post', posts.map(toPostRow)),
    ...putRows(sql, 'release', releases),
    ...putRows(sql, 'task', tasks.sort(endingsFirst).map(toTaskRow)),
    ...moveMarks(sql, tasks),
    ...writeUsedKeys(sql, keys),
    ...writeNotices(sql, notices),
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

function toPostRow(post: Post): Record<Exclude<keyof Post | keyof Receipt, 'receipt' | 'postId'>, unknown> {
  const { id, boardId, topicId, authorType, authorName, personId, role, kind, resultStatus, event, content } = post;
  const { commitSha, usage, quiet, canApprove, createdAt, receipt } = post;
  return {
    id,
    boardId,
    topicId,
    authorType,
    authorName,
    personId,
    role,
    kind,
    resultStatus,
    event,
    content,
    commitSha,
    usage,
    quiet,
    canApprove,
    createdAt,
    workerId: receipt?.workerId,
    taskId: receipt?.taskId,
    claimToken: receipt?.claimToken,
    clientMsgId: receipt?.clientMsgId,
    digest: receipt?.digest,
  };
}
