import type { RequestKind } from '../request/request.ts';
import type { NoticeType } from './notice.ts';

/** What is known of a notice when it is sent. Every text in it was written by someone else. */
export interface NoticeFacts {
  messageId: string;
  type: NoticeType;
  at: Date;
  board: { id: number; name: string } | null;
  topic: { id: number; title: string } | null;
  machine: { id: string; name: string } | null;
  request: { id: number; kind: RequestKind; agentName: string; title: string } | null;
  commitSha: string | null;
  /** The start of the post that tells of it, or of a request's summary. */
  excerpt: string | null;
}
