import { z } from 'zod';
import { publicProcedure } from '../procedures.ts';

/** A mutation, though it changes nothing: a query would put the token in a URL. */
export const inspectMachine = publicProcedure
  .input(z.object({ token: z.string().trim() }))
  .mutation(({ ctx, input }) => {
    const { setupToken, repository, branch, machine } = ctx.welcomeLinks.get('machine', input.token);
    return { setupToken, repository, branch, machine };
  });
