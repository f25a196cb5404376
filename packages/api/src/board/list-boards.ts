import { personProcedure } from '../procedures.ts';

export const listBoards = personProcedure.query(async ({ ctx }) => ({
  items: await ctx.store.boards.list(ctx.person.id),
}));
