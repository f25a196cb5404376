import { z } from 'zod';
import { id } from '../fields.ts';
import { adminProcedure } from '../procedures.ts';

export const setAdmin = adminProcedure
  .input(z.object({ personId: id, isAdmin: z.boolean() }))
  .mutation(({ ctx, input }) => ctx.store.people.setAdmin(ctx.person, input.personId, input.isAdmin));
