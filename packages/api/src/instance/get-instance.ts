import { publicProcedure } from '../procedures.ts';

export const getInstance = publicProcedure.query(async ({ ctx }) => ({
  ...ctx.settings,
  needsSetup: !(await ctx.store.people.anyoneExists()),
}));
