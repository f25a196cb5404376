import { sessionProcedure } from '../procedures.ts';

/** A mutation, so that it is refused to other sites, never cached, and on record. */
export const revealAiToken = sessionProcedure.mutation(async ({ ctx }) => ({
  token: await ctx.vault.open(await ctx.store.ai.revealToken(ctx.person)),
}));
