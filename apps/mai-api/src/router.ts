import { claim } from './endpoints/claim.ts';
import { lease } from './endpoints/lease.ts';
import { nodeRelease } from './endpoints/node-release.ts';
import { post } from './endpoints/post.ts';
import { register } from './endpoints/register.ts';
import { release } from './endpoints/release.ts';
import { status } from './endpoints/status.ts';
import { topic } from './endpoints/topic.ts';
import { trpc } from './trpc.ts';

export const endpoints = { claim, topic, lease, release, post, status, register, nodeRelease };
export const maiRouter = trpc.router(endpoints);
