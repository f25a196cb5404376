import { refuse } from '@holdpoint/domain';
import { spendAttempt } from '../limits/attempts.ts';
import { costly } from '../limits/costly.ts';
import { credentials, withPasswordHash } from '../person/add-person.ts';
import { publicProcedure } from '../procedures.ts';

export const signUp = publicProcedure
  .use(costly('passwords'))
  .input(credentials)
  .mutation(async ({ ctx, input }) => {
    if (ctx.settings.signUp !== 'open')
      refuse('forbidden', 'Sign-up is by invitation. Ask an administrator for a link.');
    await spendAttempt(ctx.store, { kind: 'signUp', ip: ctx.ip });
    const { email } = await ctx.store.people.signUp(await withPasswordHash(input));
    return { email };
  });
