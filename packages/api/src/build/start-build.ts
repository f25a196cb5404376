import { requestOwnBuild } from '@holdpoint/domain';
import { z } from 'zod';
import { id } from '../fields.ts';
import { sessionProcedure } from '../procedures.ts';

export const startBuild = sessionProcedure.input(z.object({ projectId: id })).mutation(async ({ ctx, input }) => ({
  buildId: await ctx.store.workspaces.change(ctx.person.id, requestOwnBuild({ ...input, by: ctx.person })),
}));
