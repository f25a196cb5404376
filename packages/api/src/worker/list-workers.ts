import { boardProcedure } from '../board-procedures.ts';

export const listWorkers = boardProcedure('read').query(async ({ ctx }) => ({
  items: await ctx.store.workers.list(ctx.boardId),
}));
