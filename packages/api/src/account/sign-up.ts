import { refuse } from '@holdpoint/domain';
import { credentials, withPasswordHash } from '../person/add-person.ts';
import { publicProcedure } from '../procedures.ts';

export const signUp = publicProcedure.input(credentials).mutation(async ({ ctx, input }) => {
  if (ctx.settings.signUp !== 'open') refuse('forbidden', 'Sign-up is by invitation. Ask an administrator for a link.');
  const { email } = await ctx.store.people.signUp(await withPasswordHash(input));
  return { email };
});
