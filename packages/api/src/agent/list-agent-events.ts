import { paging } from '../fields.ts';
import { personProcedure } from '../procedures.ts';

export const listAgentEvents = personProcedure
  .input(paging)
  .query(({ ctx, input }) => ctx.store.agents.listEvents(ctx.person.id, input));
