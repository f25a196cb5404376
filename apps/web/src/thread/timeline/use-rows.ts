import { useMemo, useState } from 'react';
import type { Post } from '../posts.ts';
import { foldProgress } from './fold-progress.ts';

/** The posts with their progress folded, but for what the person has unfolded. */
export function useRows(posts: Post[]) {
  const [unfolded, setUnfolded] = useState<ReadonlySet<number>>(new Set());
  const rows = useMemo(() => foldProgress(posts, unfolded), [posts, unfolded]);
  const unfold = (folded: Post[]) => setUnfolded(new Set([...unfolded, ...folded.map(({ id }) => id)]));
  return { rows, unfold };
}
