import type { Post } from '@holdpoint/mai-client';
import type { Thread } from './broker.ts';

export function planOf({ topic, posts }: Thread): Post | undefined {
  return posts.find(({ id }) => id === topic.plan_post_id);
}

/** What may steer approved work: approvers' own posts, and the notes on their approvals of this plan. */
export function steeringPosts({ topic, posts }: Thread): Post[] {
  const isNote = ({ id, event, content }: Post) =>
    event === 'plan_approved' && id > topic.plan_post_id && content.includes('\n\n> ');
  return posts.filter((post) => post.can_approve === 1 || isNote(post));
}

/** A new plan would cancel it. */
export function hasApprovedWork({ topic }: Thread): boolean {
  return ['plan_approved', 'developing', 'deploy_approved', 'deploying'].includes(topic.status);
}

/** The newest post that asked for a reply. */
export function lastQuestion({ posts }: Thread): Post | undefined {
  return posts.findLast(({ author_type, quiet }) => author_type === 'user' && quiet === 0);
}
