import { lazyRouteComponent } from '@tanstack/react-router';
import { useWarm } from '../shell/use-warm.ts';

export const LazyTopicsPage = lazyRouteComponent(() => import('./topics-page.tsx'), 'TopicsPage');

const warm = () => LazyTopicsPage.preload?.();

/** For where boards are listed: fetches the code of a board's topics. */
export const useWarmTopics = (isLikely: boolean) => useWarm(isLikely, warm);
