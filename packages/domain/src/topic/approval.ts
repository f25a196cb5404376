import { refuse } from '../refusal.ts';
import type { OnTopic } from './actions.ts';
import type { Topic } from './topic.ts';

/** What both kinds of approval take. */
export interface Approve extends OnTopic {
  note?: string | undefined;
  /** The newest post that the person has seen. */
  lastPostId?: number | undefined;
}

export function demandAllRead(topic: Topic, { lastPostId }: Approve): void {
  if (lastPostId !== undefined && topic.lastPostId > lastPostId) {
    refuse('stale', 'There is a newer post in this thread. Read it before approving.');
  }
}
