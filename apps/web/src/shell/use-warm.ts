import { useEffect } from 'react';

/** Long enough for the page in hand to have been drawn. */
const DELAY_MS = 200;

/** While the person reads a page, gets ready what they are likely to open next. `warm` must keep its identity. */
export function useWarm(isLikely: boolean, warm: () => unknown): void {
  useEffect(() => {
    if (!isLikely) return;
    const timer = setTimeout(warm, DELAY_MS);
    return () => clearTimeout(timer);
  }, [isLikely, warm]);
}
