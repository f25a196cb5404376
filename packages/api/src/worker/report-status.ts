import * as rules from '@holdpoint/domain';
import { z } from 'zod';
import { statusLine } from '../fields.ts';
import { workerProcedure } from '../procedures.ts';

export const reportStatus = workerProcedure
  .input(z.object({ version: statusLine.optional(), updateState: statusLine.optional() }))
  .mutation(({ ctx, input }) =>
    ctx.store.boards.change(ctx.boardId, rules.reportStatus({ ...input, workerId: ctx.workerId })),
  );
