import * as rules from '@holdpoint/domain';
import { workerProcedure } from '../procedures.ts';
import { holding } from './holding.ts';

export const releaseTask = workerProcedure
  .input(holding)
  .mutation(({ ctx, input }) =>
    ctx.store.boards.change(ctx.boardId, rules.releaseTask({ ...input, workerId: ctx.workerId })),
  );
