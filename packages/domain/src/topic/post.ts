import type { Draft } from '../draft.ts';

export const WORKER_ROLES = ['planner', 'developer', 'tester', 'deployer', 'assistant', 'reviewer', 'builder'] as const;
export type WorkerRole = (typeof WORKER_ROLES)[number];

export const POST_KINDS = [
  'plan',
  'build_result',
  'test_result',
  'deploy_result',
  'progress',
  'review_result',
  'message',
] as const;
export type PostKind = (typeof POST_KINDS)[number];

const TERMINAL_STATUSES = ['success', 'failed', 'blocked'] as const;
export const RESULT_STATUSES = [...TERMINAL_STATUSES, 'pending', 'running'] as const;
export type ResultStatus = (typeof RESULT_STATUSES)[number];

export function isTerminal(status: ResultStatus | null): boolean {
  return TERMINAL_STATUSES.some((terminal) => terminal === status);
}

/** What a system post reports. */
export type PostEvent =
  | 'plan_approved'
  | 'deploy_approved'
  | 'rollback_prepared'
  | 'stopped'
  | 'closed'
  | 'reopened'
  | 'expired'
  | 'released'
  | 'lapsed'
  | 'superseded'
  | 'shipped'
  | 'reverted'
  | 'late_result'
  | 'slot_freed';

/** Spent since the task's previous post. What a worker leaves out is unknown, not zero. */
export interface Usage {
  inputTokens?: number;
  outputTokens?: number;
  costUsd?: number;
}

export interface ReceiptKey {
  taskId: number;
  claimToken: string;
  clientMsgId: string;
}

/** Lets a worker repeat a post whose answer it lost. */
export interface Receipt extends ReceiptKey {
  postId: number;
  workerId: string;
  /** Equal for equal messages. */
  digest: string;
}

export interface Post {
  id: number;
  boardId: number;
  topicId: number;
  authorType: 'user' | 'mai' | 'system';
  /** The person's user name or the worker's name, as it was then. */
  authorName: string | null;
  personId: number | null;
  role: WorkerRole | null;
  kind: PostKind;
  resultStatus: ResultStatus | null;
  event: PostEvent | null;
  content: string;
  commitSha: string | null;
  usage: Usage | null;
  quiet: boolean;
  /** Made in a session by someone who could then approve. Only such posts may steer approved work. */
  canApprove: boolean;
  receipt: Receipt | null;
  createdAt: Date;
}

type NewPost = Pick<Post, 'authorType' | 'content'> &
  Partial<Omit<Post, 'receipt'>> & { receipt?: Omit<Receipt, 'postId'> };

export function addPost(draft: Draft, topicId: number, { receipt, ...fields }: NewPost): number {
  const id = draft.given.nextId('post');
  draft.posts.push({
    id,
    boardId: draft.board.id,
    topicId,
    authorName: null,
    personId: null,
    role: null,
    kind: 'message',
    resultStatus: null,
    event: null,
    commitSha: null,
    usage: null,
    quiet: false,
    canApprove: false,
    receipt: receipt ? { postId: id, ...receipt } : null,
    createdAt: draft.now,
    ...fields,
  });
  draft.topics.patch(topicId, { lastPostId: id, updatedAt: draft.now });
  return id;
}
