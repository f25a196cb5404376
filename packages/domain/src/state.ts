import type { AuditEvent } from './audit.ts';
import type { Board } from './board/board.ts';
import type { Member } from './board/roles.ts';
import type { Release } from './deploy/release.ts';
import type { Notice } from './notice/notice.ts';
import { latest, withRows } from './table.ts';
import type { Task } from './task/task.ts';
import type { UsedKey } from './topic/once.ts';
import type { Post, Receipt } from './topic/post.ts';
import type { Topic } from './topic/topic.ts';
import type { Worker } from './worker/worker.ts';

/** The part of one board that some commands need. It never holds posts, so its size does not follow a thread's. */
export interface BoardState {
  board: Board;
  members: ReadonlyMap<number, Member>;
  workers: ReadonlyMap<string, Worker>;
  topics: ReadonlyMap<number, Topic>;
  tasks: ReadonlyMap<number, Task>;
  releases: ReadonlyMap<number, Release>;
  receipts: readonly Receipt[];
  usedKeys: readonly UsedKey[];
}

/** New and changed rows, whole. They commit together or not at all. */
export interface Changes {
  board: Board | null;
  members: Member[];
  workers: Worker[];
  topics: Topic[];
  tasks: Task[];
  releases: Release[];
  posts: Post[];
  keys: UsedKey[];
  events: AuditEvent[];
  notices: Notice[];
}

export function emptyState(board: Board): BoardState {
  const none = new Map<never, never>();
  return { board, members: none, workers: none, topics: none, tasks: none, releases: none, receipts: [], usedKeys: [] };
}

/** The state that the next command sees. */
export function applyChanges(state: BoardState, changes: Changes): BoardState {
  return {
    board: changes.board ?? state.board,
    members: withRows(state.members, changes.members),
    workers: withRows(state.workers, changes.workers),
    topics: withRows(state.topics, changes.topics),
    tasks: withRows(state.tasks, changes.tasks),
    releases: withRows(state.releases, changes.releases),
    receipts: [...state.receipts, ...changes.posts.flatMap((post) => post.receipt ?? [])],
    usedKeys: state.usedKeys.concat(changes.keys),
  };
}

/** One set of changes with the effect of several: each row once, as the last one left it. */
export function mergeChanges(all: readonly Changes[]): Changes {
  return {
    board: all.findLast((changes) => changes.board)?.board ?? null,
    members: latest(all.flatMap((changes) => changes.members)),
    workers: latest(all.flatMap((changes) => changes.workers)),
    topics: latest(all.flatMap((changes) => changes.topics)),
    tasks: latest(all.flatMap((changes) => changes.tasks)),
    releases: latest(all.flatMap((changes) => changes.releases)),
    posts: all.flatMap((changes) => changes.posts),
    keys: all.flatMap((changes) => changes.keys),
    events: all.flatMap((changes) => changes.events),
    notices: all.flatMap((changes) => changes.notices),
  };
}
