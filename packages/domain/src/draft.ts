import type { Actor, AuditEvent } from './audit.ts';
import type { Board } from './board/board.ts';
import type { Member } from './board/roles.ts';
import type { Release } from './deploy/release.ts';
import type { Given } from './given.ts';
import type { Notice, NoticeType } from './notice/notice.ts';
import type { BoardState, Changes } from './state.ts';
import { Table } from './table.ts';
import type { Task } from './task/task.ts';
import type { UsedKey } from './topic/once.ts';
import type { Post, Receipt } from './topic/post.ts';
import type { Topic } from './topic/topic.ts';
import type { Worker } from './worker/worker.ts';

/** One command's scratch copy of a board. It reads its own writes, and leaves the state that it was made from alone. */
export class Draft {
  readonly given: Given;
  readonly members: Table<Member>;
  readonly workers: Table<Worker>;
  readonly topics: Table<Topic>;
  readonly tasks: Table<Task>;
  readonly releases: Table<Release>;
  readonly receipts: readonly Receipt[];
  readonly usedKeys: readonly UsedKey[];
  readonly posts: Post[] = [];
  readonly newKeys: UsedKey[] = [];
  readonly #events: AuditEvent[] = [];
  readonly #notices: Notice[] = [];
  readonly #loadedBoard: Board;
  #writtenBoard: Board | null = null;

  constructor(state: BoardState, given: Given) {
    this.given = given;
    this.#loadedBoard = state.board;
    this.members = new Table(state.members);
    this.workers = new Table(state.workers);
    this.topics = new Table(state.topics);
    this.tasks = new Table(state.tasks);
    this.releases = new Table(state.releases);
    this.receipts = state.receipts;
    this.usedKeys = state.usedKeys;
  }

  get now(): Date {
    return this.given.now;
  }

  get board(): Board {
    return this.#writtenBoard ?? this.#loadedBoard;
  }

  patchBoard(fields: Partial<Board>): void {
    this.#writtenBoard = { ...this.board, ...fields };
  }

  audit(actor: Actor, action: AuditEvent['action'], about: Pick<AuditEvent, 'topicId' | 'detail'> = {}): void {
    this.#events.push({ actor, action, boardId: this.board.id, ...about });
  }

  /** Unless it names a post, the one that tells of it is the last that this command adds to its topic. */
  notify(type: NoticeType, about: Pick<Notice, 'topicId' | 'postId' | 'taskId' | 'workerId'>): void {
    this.#notices.push({ type, at: this.now, boardId: this.board.id, ...about });
  }

  get changes(): Changes {
    return {
      board: this.#writtenBoard,
      members: this.members.written,
      workers: this.workers.written,
      topics: this.topics.written,
      tasks: this.tasks.written,
      releases: this.releases.written,
      posts: this.posts,
      keys: this.newKeys,
      events: this.#events,
      notices: this.#notices.map((notice) => ({
        postId: this.posts.findLast(({ topicId }) => topicId === notice.topicId)?.id,
        ...notice,
      })),
    };
  }
}
