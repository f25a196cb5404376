import { paging } from '../fields.ts';
import { sessionProcedure } from '../procedures.ts';

export const listFluxEntries = sessionProcedure
  .input(paging)
  .query(({ ctx, input }) => ctx.store.flux.listEntries(ctx.person.id, input));
