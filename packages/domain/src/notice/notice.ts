import type { Request } from '../request/request.ts';

const ON_BOARDS = ['plan', 'deploy', 'failure', 'machine'] as const;
/** What a person can ask to be mailed: the kinds of their inbox. */
export const MAIL_KINDS = [...ON_BOARDS, 'request'] as const;
export const WEBHOOK_KINDS = [...ON_BOARDS, 'deployed'] as const;
export type MailKind = (typeof MAIL_KINDS)[number];
export type WebhookKind = (typeof WEBHOOK_KINDS)[number];

/** Each type of notice, and the kind under which it is listened to. */
export const KIND_OF_NOTICE = {
  'plan.waiting': 'plan',
  'deploy.waiting': 'deploy',
  'development.failed': 'failure',
  'deploy.failed': 'failure',
  'deploy.outcome_unknown': 'failure',
  'deploy.succeeded': 'deployed',
  'machine.waiting': 'machine',
  'request.waiting': 'request',
  'webhook.test': 'test',
} as const;
export type NoticeType = keyof typeof KIND_OF_NOTICE;

/** Something that people outside the app may want to hear of. The rules say so whether or not anyone listens. */
export interface Notice {
  type: NoticeType;
  /** For a topic that now waits, this is its `movedAt`. Once the two differ, the notice is out of date. */
  at: Date;
  boardId?: number;
  topicId?: number;
  /** The post that tells of it. */
  postId?: number | undefined;
  taskId?: number;
  workerId?: string;
  ownerId?: number;
  requestId?: number;
}

/** A request is written as pending only when it is made. One that its owner pasted in is no news to them. */
export function noticesOfRequests(written: readonly Request[]): Notice[] {
  return written
    .filter(({ status, via }) => status === 'pending_user_confirmation' && via !== 'relay')
    .map(({ id, ownerId, createdAt }) => ({ type: 'request.waiting', at: createdAt, ownerId, requestId: id }));
}
