import { z } from 'zod';
import { id } from '../fields.ts';
import { sessionProcedure } from '../procedures.ts';

export const revokeApiKey = sessionProcedure
  .input(z.object({ apiKeyId: id }))
  .mutation(({ ctx, input }) => ctx.store.apiKeys.revoke(ctx.person, input.apiKeyId));
