import { useState } from 'react';
import type { Thread } from '../posts.ts';

/**
 * The first post that was unread on arrival, or the first that is loaded if it lies further back. There is none in a
 * thread that was never opened, where all is new.
 */
export function useFirstUnread({ posts }: Thread, unreadAfter: number | null): number | undefined {
  return useState(() => (unreadAfter === null ? undefined : posts.find(({ id }) => id > unreadAfter)?.id))[0];
}
