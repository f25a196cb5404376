import { createHash } from 'node:crypto';
import { z } from 'zod';

// The requests and answers of Holdpoint that the peers also serve.

const id = z.int().positive();
const opaque = z.string().min(1).max(200);
const content = z.string().min(1).max(262_144);

export const claimInput = z.object({
  wait: z.int().min(0).max(50).default(0),
  kinds: z.array(z.enum(['reply', 'develop', 'deploy'])).optional(),
  max: z.int().min(1).max(32).default(1),
  lease_seconds: z.int().min(2).max(3600).default(600),
  client_claim_id: opaque.optional(),
});

export const postInput = z.object({
  task_id: id,
  topic_id: id,
  claim_token: opaque,
  client_msg_id: opaque,
  role: z.enum(['assistant', 'planner', 'developer', 'deployer']),
  kind: z.enum(['message', 'plan', 'progress']),
  content,
  done: z.literal(1),
});

export const topicInput = z.object({ boardId: id, title: opaque, content });

export const listInput = z.object({
  action: z.literal('projects.list'),
  limit: z.coerce.number().int().min(1).max(100),
});

export type ClaimInput = z.infer<typeof claimInput>;

export interface Claimed {
  id: number;
  boardId: number;
  topicId: number;
  leaseUntil: Date;
  claimToken: string;
  attempt: number;
}

export function claimAnswer(claimed: readonly Claimed[]) {
  const tasks = claimed.map(({ id, boardId, topicId, leaseUntil, claimToken, attempt }) => ({
    id,
    kind: 'reply',
    board_id: boardId,
    topic_id: topicId,
    payload: '',
    lease_until: Math.floor(leaseUntil.getTime() / 1000),
    claim_token: claimToken,
    attempt,
  }));
  return { _res: 'ok', tasks };
}

export const postAnswer = (postId: number) => ({ _res: 'ok', post_id: postId, topic_status: 'discussing' });
export const topicAnswer = (topicId: number) => ({ result: { data: { id: topicId } } });

export function refuse(): never {
  throw new Error('The credentials or the claim are not good.');
}

export const sha256 = (secret: string) => createHash('sha256').update(secret).digest('hex');
