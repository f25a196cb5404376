import { appRouter, call, fields } from '@holdpoint/api';
import { z } from 'zod';
import { answer, ok } from '../answers.ts';
import { optional } from '../request-fields.ts';
import { endpoint } from '../trpc.ts';

export const status = endpoint({
  method: 'POST',
  path: '/worker/status',
  summary: "Report the machine's version",
  description:
    "Shown in the board's settings. A field that is left out stays as it was. The answer names the board's repository.",
})
  .input(z.object({ version: optional(fields.statusLine), update_state: optional(fields.statusLine) }))
  .output(answer({ repo_url: z.string(), default_branch: z.string() }))
  .mutation(async ({ ctx, input }) => {
    const board = await call(ctx.api, appRouter.worker.reportStatus, {
      version: input.version,
      updateState: input.update_state,
    });
    return ok({ repo_url: board.repoUrl ?? '', default_branch: board.defaultBranch });
  });
