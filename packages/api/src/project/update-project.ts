import * as rules from '@holdpoint/domain';
import { z } from 'zod';
import { id, mml } from '../fields.ts';
import { costly } from '../limits/costly.ts';
import { sessionProcedure } from '../procedures.ts';

/** `revision` is the one that was edited: saving over a newer one is refused. */
export const updateProject = sessionProcedure
  .use(costly('texts'))
  .input(z.object({ projectId: id, revision: id, rawMml: mml }))
  .mutation(async ({ ctx, input }) => ({
    revision: await ctx.store.workspaces.change(ctx.person.id, rules.updateProject({ ...input, by: ctx.person })),
  }));
