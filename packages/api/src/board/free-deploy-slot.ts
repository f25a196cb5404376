import * as rules from '@holdpoint/domain';
import { boardProcedure } from '../board-procedures.ts';

export const freeDeploySlot = boardProcedure('approve').mutation(({ ctx }) =>
  ctx.store.boards.change(ctx.boardId, rules.freeDeploySlot({ by: ctx.person })),
);
