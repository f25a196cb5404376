import { refuse } from '@holdpoint/domain';
import { z } from 'zod';
import { accountProcedure, demandSession } from '../procedures.ts';

export const acceptTerms = accountProcedure
  .use(({ ctx, next }) => {
    demandSession(ctx);
    return next();
  })
  .input(z.object({ version: z.string().optional() }).default({}))
  .mutation(({ ctx, input }) => {
    const { version } = ctx.settings.terms;
    if ((input.version ?? version) !== version) refuse('stale', 'The terms have changed. Read them again.');
    return ctx.store.people.acceptTerms(ctx.person, version);
  });
