import * as rules from '@holdpoint/domain';
import { z } from 'zod';
import { topicProcedure } from '../board-procedures.ts';
import { content } from '../fields.ts';

export const postMessage = topicProcedure('post')
  .input(z.object({ content, quiet: z.boolean().default(false) }))
  .mutation(async ({ ctx, input }) => ({
    postId: await ctx.store.boards.change(ctx.boardId, rules.postMessage({ ...input, by: ctx.person })),
  }));
