import * as rules from '@holdpoint/domain';
import { z } from 'zod';
import { boardProcedure } from '../board-procedures.ts';
import { id, role } from '../fields.ts';

export const setRole = boardProcedure('manage')
  .input(z.object({ personId: id, role }))
  .mutation(({ ctx, input }) => ctx.store.boards.change(ctx.boardId, rules.setRole({ ...input, by: ctx.person })));
