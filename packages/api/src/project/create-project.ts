import * as rules from '@holdpoint/domain';
import { z } from 'zod';
import { line, mml } from '../fields.ts';
import { costly } from '../limits/costly.ts';
import { demandRoom } from '../limits/counts.ts';
import { sessionProcedure } from '../procedures.ts';

export const createProject = sessionProcedure
  .use(costly('texts'))
  .input(z.object({ title: line(rules.LIMITS.titleLength), rawMml: mml }))
  .mutation(async ({ ctx, input }) => {
    await demandRoom(ctx.store, 'projects', ctx.person.id);
    return { id: await ctx.store.workspaces.change(ctx.person.id, rules.createProject({ ...input, by: ctx.person })) };
  });
