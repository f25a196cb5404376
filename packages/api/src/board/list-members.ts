import { boardProcedure } from '../board-procedures.ts';

export const listMembers = boardProcedure('read').query(async ({ ctx }) => ({
  items: await ctx.store.boards.listMembers(ctx.boardId),
}));
