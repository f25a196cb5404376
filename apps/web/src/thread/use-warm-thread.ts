import { useEffect } from 'react';
import { TopicPane } from '../inbox/pane/load-pane.ts';
import { parseOffThread } from '../markdown/parse-off-thread.ts';

/** Long enough for the page in hand to have been drawn. */
const DELAY_MS = 150;

let isWarm = false;

/** For a page that lists threads: while the person reads it, the thread's code is fetched and the parser started. */
export function useWarmThread(isLikely: boolean): void {
  useEffect(() => {
    if (!isLikely || isWarm) return;
    const timer = setTimeout(() => {
      isWarm = true;
      // If this fails, opening a thread tries again and says so.
      import('./thread-page.tsx').catch(() => {});
      void TopicPane.preload?.();
      void parseOffThread('1. A *plan*, with `code`.');
    }, DELAY_MS);
    return () => clearTimeout(timer);
  }, [isLikely]);
}
