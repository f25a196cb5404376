import * as rules from '@holdpoint/domain';
import { inRange } from '../fields.ts';
import { workerProcedure } from '../procedures.ts';
import { holding } from './holding.ts';

export const renewLease = workerProcedure
  .input(holding.extend({ leaseSeconds: inRange(rules.LIMITS.leaseSeconds).optional() }))
  .mutation(({ ctx, input }) =>
    ctx.store.boards.change(ctx.boardId, rules.renewLease({ ...input, workerId: ctx.workerId })),
  );
