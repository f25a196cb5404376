import { paging } from '../fields.ts';
import { personProcedure } from '../procedures.ts';

export const listProjects = personProcedure
  .input(paging)
  .query(({ ctx, input }) => ctx.store.projects.list(ctx.person.id, input));
