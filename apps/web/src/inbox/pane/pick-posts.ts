import type { Post } from '../../thread/posts.ts';

/**
 * For a plan: itself and all since. For a release: its own reports, what people said and machines answered while it was
 * made, and all since. The steps and reports of earlier attempts stay in the thread.
 */
export function pickPosts(posts: Post[], planPostId: number | null, reports: Post[] = []): Post[] {
  const sincePlan = posts.filter(({ id }) => id >= (planPostId ?? 0));
  const result = reports.at(-1);
  if (!result) return sincePlan;

  const others = sincePlan.filter((post) => post.id > result.id || (post.id < result.id && isTalk(post)));
  return [...reports, ...others].sort((a, b) => a.id - b.id);
}

function isTalk({ kind, event, content }: Post): boolean {
  const isApprovalWithNote = event === 'plan_approved' && content.includes('\n');
  return kind === 'message' && (event === null || isApprovalWithNote);
}
