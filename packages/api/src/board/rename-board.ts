import * as rules from '@holdpoint/domain';
import { z } from 'zod';
import { boardProcedure } from '../board-procedures.ts';
import { name } from '../fields.ts';

export const renameBoard = boardProcedure('manage')
  .input(z.object({ name }))
  .mutation(({ ctx, input }) => ctx.store.boards.change(ctx.boardId, rules.renameBoard({ ...input, by: ctx.person })));
