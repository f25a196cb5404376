import * as rules from '@holdpoint/domain';
import { z } from 'zod';
import { line, mml } from '../fields.ts';
import { sessionProcedure } from '../procedures.ts';

export const createProject = sessionProcedure
  .input(z.object({ title: line(rules.LIMITS.titleLength), rawMml: mml }))
  .mutation(async ({ ctx, input }) => ({
    id: await ctx.store.workspaces.change(ctx.person.id, rules.createProject({ ...input, by: ctx.person })),
  }));
