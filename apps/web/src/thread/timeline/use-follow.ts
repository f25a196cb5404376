import { type RefObject, useCallback, useLayoutEffect, useRef } from 'react';
import type { VirtualizerHandle } from 'virtua';
import type { Post } from '../posts.ts';

/** How far from the end still counts as being there. */
const SLACK_PX = 32;

/** The timeline's first row is its heading, so a post's row is one more than its index. */
const rowOf = (index: number) => index + 1;

/**
 * Keeps a reader who is at the end of the thread there, as posts arrive and sizes settle. New posts are shown from
 * their start, so that a long plan is not scrolled past. A reader who is anywhere else is left alone.
 */
export function useFollow(list: RefObject<VirtualizerHandle | null>, posts: Post[]) {
  const lastId = posts.at(-1)?.id ?? 0;
  /** The first post with at least this id is held at the top, as far as the list scrolls. Null leaves it free. */
  const pinnedId = useRef<number | null>(lastId);
  const lastOffset = useRef(0);
  const previousLastId = useRef(lastId);

  const hold = useCallback(() => {
    const id = pinnedId.current;
    if (id === null) return;
    const index = posts.findIndex((post) => post.id >= id);
    if (index === -1) list.current?.scrollToIndex(rowOf(posts.length - 1), { align: 'end' });
    else list.current?.scrollToIndex(rowOf(index), { align: 'start' });
  }, [list, posts]);

  useLayoutEffect(() => {
    if (pinnedId.current !== null && lastId > previousLastId.current) pinnedId.current = previousLastId.current + 1;
    previousLastId.current = lastId;
    hold();
  }, [hold, lastId]);

  function isAtEnd() {
    const { scrollSize = 0, scrollOffset = 0, viewportSize = 0 } = list.current ?? {};
    return scrollSize - scrollOffset - viewportSize <= SLACK_PX;
  }

  return {
    goTo(postId: number) {
      pinnedId.current = postId;
      hold();
    },
    onResize: hold,
    onScroll(offset: number) {
      if (offset < lastOffset.current && !isAtEnd()) pinnedId.current = null;
      lastOffset.current = offset;
    },
    onScrollEnd() {
      pinnedId.current = isAtEnd() ? lastId + 1 : null;
    },
  };
}
