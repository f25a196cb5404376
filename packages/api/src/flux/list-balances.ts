import { adminProcedure } from '../procedures.ts';

export const listBalances = adminProcedure.query(async ({ ctx }) => ({ items: await ctx.store.flux.listBalances() }));
