import * as rules from '@holdpoint/domain';
import { z } from 'zod';
import { id } from '../fields.ts';
import { sessionProcedure } from '../procedures.ts';

export const revokeAgent = sessionProcedure
  .input(z.object({ agentId: id }))
  .mutation(({ ctx, input }) =>
    ctx.store.workspaces.change(ctx.person.id, rules.revokeAgent({ ...input, by: ctx.person })),
  );
