import * as rules from '@holdpoint/domain';
import { z } from 'zod';
import { machineProcedure } from '../board-procedures.ts';
import { opaque, taskKinds } from '../fields.ts';
import { demandRoom } from '../limits/counts.ts';

export const approveWorker = machineProcedure('manage')
  .input(z.object({ verificationCode: opaque, kinds: taskKinds }))
  .mutation(async ({ ctx, input }) => {
    await demandRoom(ctx.store, 'machines', ctx.boardId);
    return ctx.store.boards.change(ctx.boardId, rules.approveWorker({ ...input, by: ctx.person }));
  });
