import type { Tip } from '../board/repository.ts';
import type { PostKind, ResultStatus, Usage, WorkerRole } from '../topic/post.ts';
import type { Holding } from './holding.ts';

/** A worker's post, as it arrives. */
export interface Report extends Holding {
  topicId: number;
  clientMsgId: string;
  /** Equal for equal messages. */
  digest: string;
  role: WorkerRole;
  kind: PostKind;
  resultStatus: ResultStatus | null;
  content: string;
  done: boolean;
  /** As sent: it is only judged where it is needed. */
  commitSha: string | null;
  usage: Usage | null;
  /** Read after the post arrived. Only a successful develop needs it. */
  tip?: Tip | undefined;
  /** The board's `developedSha` from before that reading. */
  developedSha?: string | null;
}
