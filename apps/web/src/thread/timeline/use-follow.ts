import { useCallback, useLayoutEffect, useRef } from 'react';
import type { VirtualizerHandle } from 'virtua';
import type { Post } from '../posts.ts';
import type { Row } from './fold-progress.ts';

/** How far from the end still counts as being there. */
const SLACK_PX = 32;

const isAtEnd = (view: HTMLElement) => view.scrollHeight - view.scrollTop - view.clientHeight <= SLACK_PX;

/**
 * Keeps a reader who is at the end of the thread there, as posts arrive and sizes settle. New posts are shown from
 * their start, so that a long plan is not scrolled past. A reader who is anywhere else is left alone.
 */
export function useFollow(rows: Row<Post>[], startId: number | undefined) {
  const scroller = useRef<HTMLElement>(null);
  const list = useRef<VirtualizerHandle>(null);
  const lastId = rows.at(-1)?.post.id ?? 0;
  const previousLastId = useRef(lastId);

  /** The first post with at least this id is held at the top, as far as the list scrolls. Null leaves it free. */
  const pinnedId = useRef<number | null>(startId ?? lastId);
  const heldOffset = useRef(0);
  const isHeldAtEnd = useRef(false);

  // Not the list's own scrollToIndex, which goes on pulling for a while even if the reader scrolls away.
  const hold = useCallback(() => {
    const [id, view] = [pinnedId.current, scroller.current];
    if (id === null || !view || !list.current) return;
    const index = rows.findIndex(({ post }) => post.id >= id);
    // The first row is the heading, so a post's row is one more than its index.
    view.scrollTop = index === -1 ? view.scrollHeight : list.current.getItemOffset(index + 1);
    heldOffset.current = view.scrollTop;
    isHeldAtEnd.current = isAtEnd(view);
  }, [rows]);

  useLayoutEffect(() => {
    const isFollowing = pinnedId.current !== null && isHeldAtEnd.current;
    if (isFollowing && lastId > previousLastId.current) pinnedId.current = previousLastId.current + 1;
    previousLastId.current = lastId;
    hold();
  }, [hold, lastId]);

  return {
    scroller,
    list,
    goTo(postId: number) {
      pinnedId.current = postId;
      hold();
    },
    // By then the new sizes are in the document.
    onResize: () => queueMicrotask(hold),
    onScroll() {
      const view = scroller.current;
      const hasMovedAway = view && Math.abs(view.scrollTop - heldOffset.current) > 1 && !isAtEnd(view);
      if (hasMovedAway) pinnedId.current = null;
    },
    onScrollEnd() {
      const view = scroller.current;
      pinnedId.current = view && isAtEnd(view) ? lastId + 1 : null;
      heldOffset.current = view?.scrollTop ?? 0;
    },
  };
}
