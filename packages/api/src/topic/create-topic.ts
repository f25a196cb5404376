import { LIMITS, openTopic } from '@holdpoint/domain';
import { z } from 'zod';
import { boardProcedure } from '../board-procedures.ts';
import { content, line } from '../fields.ts';

export const createTopic = boardProcedure('post')
  .input(z.object({ title: line(LIMITS.titleLength), content }))
  .mutation(async ({ ctx, input }) => ({
    id: await ctx.store.boards.change(ctx.boardId, openTopic({ ...input, by: ctx.person })),
  }));
