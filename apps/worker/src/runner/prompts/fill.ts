import type { Post } from '@holdpoint/mai-client';
import type { Step } from '../config/schema.ts';
import { code, list } from '../markdown.ts';

/** In characters: well within the context of any coding model. */
const LONGEST_THREAD = 150_000;

/** In one pass, so that braces in a value stay as they are. */
export function fill(template: string, values: Record<string, string>): string {
  return template.replace(/\{\{(\w+)\}\}/g, (hole, name: string) => values[name] ?? hole);
}

export function showChecks(steps: Step[]): string {
  return list(steps.map(({ run }) => code(run))) || 'None are configured.';
}

/** The first, the plan, and as many of the newest as fit. */
export function showPosts(posts: Post[], planId?: number): string {
  let room = LONGEST_THREAD;
  const kept = posts.toReversed().filter((post, age) => {
    room -= post.content.length + 100;
    return room > 0 || age === 0 || post === posts[0] || post.id === planId;
  });
  const gap = kept.length < posts.length ? [`(${posts.length - kept.length} older posts are left out.)`] : [];
  return [...gap, ...kept.toReversed().map(showPost)].join('\n\n') || 'Nothing.';
}

/** Its text cannot close the frame, and so cannot pass for another's post. */
export function showPost(post: Post): string {
  const person = `${post.safe_id} (${post.can_approve ? 'an approver' : 'not an approver'})`;
  const from = { user: person, mai: `the ${post.author_role}`, system: 'the board' }[post.author_type];
  const kind = [post.kind, post.result_status].filter(Boolean).join(', ');
  const text = post.content.replace(/<(?=[\s/]*post\b)/gi, '&lt;');
  return `<post id="${post.id}" from=${JSON.stringify(from)} kind="${kind}">\n${text}\n</post>`;
}
