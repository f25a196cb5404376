import * as rules from '@holdpoint/domain';
import { z } from 'zod';
import { id, note } from '../fields.ts';
import { sessionProcedure } from '../procedures.ts';

export const rejectRequest = sessionProcedure
  .input(z.object({ requestId: id, note: note.optional() }))
  .mutation(({ ctx, input }) =>
    ctx.store.workspaces.change(ctx.person.id, rules.rejectRequest({ ...input, by: ctx.person })),
  );
