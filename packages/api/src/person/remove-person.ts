import { z } from 'zod';
import { id } from '../fields.ts';
import { adminProcedure } from '../procedures.ts';

export const removePerson = adminProcedure
  .input(z.object({ personId: id }))
  .mutation(({ ctx, input }) => ctx.store.people.remove(ctx.person, input.personId));
