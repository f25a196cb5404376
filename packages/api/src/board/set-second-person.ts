import * as rules from '@holdpoint/domain';
import { z } from 'zod';
import { boardProcedure } from '../board-procedures.ts';

export const setSecondPerson = boardProcedure('manage')
  .input(z.object({ isNeeded: z.boolean() }))
  .mutation(({ ctx, input }) =>
    ctx.store.boards.change(ctx.boardId, rules.setSecondPerson({ ...input, by: ctx.person })),
  );
