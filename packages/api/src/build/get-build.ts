import { refuse } from '@holdpoint/domain';
import { z } from 'zod';
import { id, opaque } from '../fields.ts';
import { personProcedure } from '../procedures.ts';
import { LOG_FILE } from './run-builds.ts';

/** While it runs, `log` is what the compiler has printed so far. */
export const getBuild = personProcedure
  .input(z.object({ buildId: id }))
  .query(async ({ ctx: { store, person }, input: { buildId } }) => {
    const build =
      (await store.builds.find(person.id, buildId)) ?? refuse('not_found', `You have no build with the id ${buildId}.`);
    const log =
      build.status === 'running'
        ? await store.builds.findLiveLog(person.id, buildId)
        : await store.builds.findFile(person.id, buildId, LOG_FILE);
    return { ...build, log: log?.toString() ?? null };
  });

/** One of the names in a build's `report.files`. Browsers get the bytes themselves from /downloads. */
export const getBuildFile = personProcedure
  .input(z.object({ buildId: id, name: opaque }))
  .query(async ({ ctx, input }) => {
    const bytes = await ctx.store.builds.findFile(ctx.person.id, input.buildId, input.name);
    return { base64: (bytes ?? refuse('not_found', 'You have no build with such a file.')).toString('base64') };
  });
