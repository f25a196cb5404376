import * as rules from '@holdpoint/domain';
import { z } from 'zod';
import { id, inRange, optionalLine } from '../fields.ts';
import { adminProcedure } from '../procedures.ts';

export const grantFlux = adminProcedure
  .input(
    z.object({
      personId: id,
      credits: inRange({ min: -rules.MOST_FLUX, max: rules.MOST_FLUX }),
      note: optionalLine(rules.LIMITS.titleLength).default(''),
    }),
  )
  .mutation(async ({ ctx, input: { personId, ...grant } }) => {
    if (!(await ctx.store.people.find({ id: personId }))) rules.refuse('not_found', 'There is no such person.');
    return { balance: await ctx.store.flux.change(personId, rules.grantFlux({ ...grant, by: ctx.person })) };
  });
