import { paging } from '../fields.ts';
import { personProcedure } from '../procedures.ts';

export const listRequests = personProcedure
  .input(paging)
  .query(({ ctx, input }) => ctx.store.requests.list({ ownerId: ctx.person.id }, input));
