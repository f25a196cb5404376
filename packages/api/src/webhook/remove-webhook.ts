import { z } from 'zod';
import { boardProcedure } from '../board-procedures.ts';
import { id } from '../fields.ts';

export const removeWebhook = boardProcedure('manage')
  .input(z.object({ webhookId: id }))
  .mutation(({ ctx, input }) => ctx.store.webhooks.remove(ctx.person, input));
