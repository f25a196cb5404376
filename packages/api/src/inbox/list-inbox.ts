import { z } from 'zod';
import { personProcedure } from '../procedures.ts';

/** All that waits for this person, oldest first. `total` counts all of it, whatever the `limit`. */
export const listInbox = personProcedure
  .input(z.object({ limit: z.int().min(1).optional() }).default({}))
  .query(({ ctx, input }) => ctx.store.people.listInbox(ctx.person.id, input.limit ?? null));
