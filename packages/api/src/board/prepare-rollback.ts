import * as rules from '@holdpoint/domain';
import { releaseProcedure } from '../board-procedures.ts';

export const prepareRollback = releaseProcedure('approve').mutation(async ({ ctx, input }) => ({
  topicId: await ctx.store.boards.change(ctx.boardId, rules.prepareRollback({ ...input, by: ctx.person })),
}));
