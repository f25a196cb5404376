import { setRole } from '@holdpoint/domain';
import { z } from 'zod';
import { boardProcedure } from '../board-procedures.ts';
import { id } from '../fields.ts';

export const removeMember = boardProcedure('manage')
  .input(z.object({ personId: id }))
  .mutation(({ ctx, input }) =>
    ctx.store.boards.change(ctx.boardId, setRole({ ...input, role: null, by: ctx.person })),
  );
