import { sessionProcedure } from '../procedures.ts';

export const listApiKeys = sessionProcedure.query(async ({ ctx }) => ({
  items: await ctx.store.apiKeys.list(ctx.person.id),
}));
