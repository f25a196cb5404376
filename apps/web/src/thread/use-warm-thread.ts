import { TopicPane } from '../inbox/pane/load-pane.ts';
import { parseOffThread } from '../markdown/parse-off-thread.ts';
import { useWarm } from '../shell/use-warm.ts';

let isWarm = false;

function warm(): void {
  isWarm = true;
  // If this fails, opening a thread tries again and says so.
  import('./thread-page.tsx').catch(() => {});
  void TopicPane.preload?.();
  void parseOffThread('1. A *plan*, with `code`.');
}

/** For a page that lists threads: fetches the thread's code, and starts the parser. */
export const useWarmThread = (isLikely: boolean) => useWarm(isLikely && !isWarm, warm);
