import * as rules from '@holdpoint/domain';
import { z } from 'zod';
import { boardProcedure } from '../board-procedures.ts';

const IN_RANGE = 'Must be from 0.01 to 1,000,000 dollars.';

/** In US dollars; null for no cap. */
export const setMonthlyCap = boardProcedure('manage')
  .input(z.object({ capUsd: z.number(IN_RANGE).min(0.01, IN_RANGE).max(1_000_000, IN_RANGE).nullable() }))
  .mutation(({ ctx, input }) =>
    ctx.store.boards.change(ctx.boardId, rules.setMonthlyCap({ ...input, by: ctx.person })),
  );
