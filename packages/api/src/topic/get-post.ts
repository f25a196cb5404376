import { refuse } from '@holdpoint/domain';
import { z } from 'zod';
import { topicProcedure } from '../board-procedures.ts';
import { id } from '../fields.ts';

export const getPost = topicProcedure('read')
  .input(z.object({ postId: id }))
  .query(async ({ ctx, input: { topicId, postId } }) => {
    const [post] = await ctx.store.topics.listPosts(topicId, { after: postId - 1, before: postId + 1 });
    return post ?? refuse('not_found', 'This thread has no such post.');
  });
