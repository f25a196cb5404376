import { MAIL_KINDS } from '@holdpoint/domain';
import { z } from 'zod';
import { sessionProcedure } from '../procedures.ts';

export const getMailChoice = sessionProcedure.query(async ({ ctx }) => ({
  kinds: await ctx.store.mailChoices.find(ctx.person.id),
}));

/** An address that is not confirmed may have a choice too. It is sent nothing until it is. */
export const setMailChoice = sessionProcedure
  .input(z.object({ kinds: z.array(z.enum(MAIL_KINDS)) }))
  .mutation(({ ctx: { store, person }, input }) =>
    store.mailChoices.save(
      person,
      person.id,
      MAIL_KINDS.filter((kind) => input.kinds.includes(kind)),
    ),
  );
