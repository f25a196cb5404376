import * as rules from '@holdpoint/domain';
import { boardProcedure } from '../board-procedures.ts';
import { readTip } from '../repository/read-tip.ts';

/** The remote is then asked without it, so that the settings show at once whether it still answers. */
export const removeRepositoryToken = boardProcedure('manage').mutation(async ({ ctx }) => {
  const board = await ctx.store.boards.change(ctx.boardId, rules.removeRepositoryToken({ by: ctx.person }));
  await readTip(ctx, board, 'fresh');
});
