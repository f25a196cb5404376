import { lazyRouteComponent } from '@tanstack/react-router';
import { useWarm } from '../shell/use-warm.ts';

export const LazyProjectPage = lazyRouteComponent(() => import('./project-page.tsx'), 'ProjectPage');

const warm = () => LazyProjectPage.preload?.();

/** For where projects are listed: fetches the editor, the largest code in the app. */
export const useWarmProject = (isLikely: boolean) => useWarm(isLikely, warm);
