import { SCOPE_MEANINGS } from '@holdpoint/domain';
import { publicProcedure } from '../procedures.ts';

export const getInstance = publicProcedure.query(async ({ ctx }) => ({
  ...ctx.settings,
  sendsMail: ctx.mailer !== undefined,
  scopes: SCOPE_MEANINGS,
  needsSetup: !(await ctx.store.people.anyoneExists()),
}));
