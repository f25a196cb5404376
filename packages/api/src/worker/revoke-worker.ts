import * as rules from '@holdpoint/domain';
import { machineProcedure } from '../board-procedures.ts';

export const revokeWorker = machineProcedure('manage').mutation(({ ctx, input }) =>
  ctx.store.boards.change(ctx.boardId, rules.revokeWorker({ ...input, by: ctx.person })),
);
