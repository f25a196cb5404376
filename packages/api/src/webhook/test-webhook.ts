import { z } from 'zod';
import { boardProcedure } from '../board-procedures.ts';
import { id } from '../fields.ts';

/** Through the outbox like any other delivery. One that arrives turns a webhook that was off on again. */
export const testWebhook = boardProcedure('manage')
  .input(z.object({ webhookId: id }))
  .mutation(({ ctx, input }) => ctx.store.webhooks.queueTest(ctx.person, input));
