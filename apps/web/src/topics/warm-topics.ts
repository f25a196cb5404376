import { lazyRouteComponent } from '@tanstack/react-router';
import { useEffect } from 'react';

/** Long enough for the page in hand to have been drawn. */
const DELAY_MS = 300;

export const LazyTopicsPage = lazyRouteComponent(() => import('./topics-page.tsx'), 'TopicsPage');

/** For where boards are listed: while the person reads the page, the code of a board's topics is fetched. */
export function useWarmTopics(isLikely: boolean): void {
  useEffect(() => {
    if (!isLikely) return;
    const timer = setTimeout(() => LazyTopicsPage.preload?.(), DELAY_MS);
    return () => clearTimeout(timer);
  }, [isLikely]);
}
