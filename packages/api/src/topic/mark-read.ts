import { refuse } from '@holdpoint/domain';
import { z } from 'zod';
import { topicProcedure } from '../board-procedures.ts';
import { id } from '../fields.ts';
import { sessionProcedure } from '../procedures.ts';

/** Needs a session: what an agent fetches with a person's key, the person has not read. */
export const markRead = sessionProcedure
  .concat(topicProcedure('read'))
  .input(z.object({ postId: id, planPostId: id.optional() }))
  .mutation(async ({ ctx, input }) => {
    const position = await ctx.store.topics.advanceReadPosition(ctx.person.id, input);
    return position ?? refuse('not_found', 'This thread has no such post.');
  });
