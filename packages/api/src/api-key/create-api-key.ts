import { z } from 'zod';
import { newToken } from '../auth/tokens.ts';
import { name } from '../fields.ts';
import { demandRoom } from '../limits/counts.ts';
import { sessionProcedure } from '../procedures.ts';

export const createApiKey = sessionProcedure.input(z.object({ name })).mutation(async ({ ctx, input }) => {
  await demandRoom(ctx.store, 'apiKeys', ctx.person.id);
  const { token, tokenSha256 } = newToken('hp_');
  const id = await ctx.store.apiKeys.create(ctx.person, { name: input.name, ending: token.slice(-4), tokenSha256 });
  return { id, key: token };
});
