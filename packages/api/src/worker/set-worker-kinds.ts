import * as rules from '@holdpoint/domain';
import { z } from 'zod';
import { machineProcedure } from '../board-procedures.ts';
import { taskKinds } from '../fields.ts';

export const setWorkerKinds = machineProcedure('manage')
  .input(z.object({ kinds: taskKinds }))
  .mutation(({ ctx, input }) =>
    ctx.store.boards.change(ctx.boardId, rules.setWorkerKinds({ ...input, by: ctx.person })),
  );
