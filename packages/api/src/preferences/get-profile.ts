import { refuse } from '@holdpoint/domain';
import { z } from 'zod';
import { name } from '../fields.ts';
import { sessionProcedure } from '../procedures.ts';

/** For everyone who is signed in, and so without the mail address. */
export const getProfile = sessionProcedure
  .input(z.object({ username: name }))
  .query(
    async ({ ctx, input }) =>
      (await ctx.store.profiles.find(input.username)) ?? refuse('not_found', 'Nobody here has that user name.'),
  );
