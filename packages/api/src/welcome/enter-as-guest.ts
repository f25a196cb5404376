import { z } from 'zod';
import { publicProcedure } from '../procedures.ts';

/** Uses the link up. The page then signs in as anyone would. */
export const enterAsGuest = publicProcedure.input(z.object({ token: z.string().trim() })).mutation(({ ctx, input }) => {
  const { email, password, next } = ctx.welcomeLinks.get('guest', input.token);
  ctx.welcomeLinks.drop(input.token);
  return { email, password, next };
});
