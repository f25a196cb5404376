import { z } from 'zod';
import { topicProcedure } from '../board-procedures.ts';
import { id } from '../fields.ts';

/** A page of the thread, oldest first: the posts next after `after`, or else the last ones before `before` or the end. */
export const listPosts = topicProcedure('read')
  .input(z.object({ before: id.optional(), after: id.optional(), limit: z.int().min(1).max(200).default(50) }))
  .query(async ({ ctx, input: { topicId, before, after, limit } }) => {
    const end = after === undefined ? 'newest' : 'oldest';
    const posts = await ctx.store.topics.listPosts(topicId, { before, after, keep: { end, count: limit + 1 } });
    return { items: end === 'newest' ? posts.slice(-limit) : posts.slice(0, limit), hasMore: posts.length > limit };
  });
