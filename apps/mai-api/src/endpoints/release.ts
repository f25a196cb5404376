import { appRouter, call } from '@holdpoint/api';
import { z } from 'zod';
import { answer, ok } from '../answers.ts';
import { holding } from '../request-fields.ts';
import { endpoint } from '../trpc.ts';

export const release = endpoint({
  method: 'POST',
  path: '/task/release',
  summary: 'Hand a task back',
  description:
    'A reply or develop is offered again at once, without using an attempt. A deploy ends as if it had expired.',
})
  .input(z.object(holding))
  .output(answer({}))
  .mutation(async ({ ctx, input }) => {
    await call(ctx.api, appRouter.task.release, { taskId: input.task_id, claimToken: input.claim_token });
    return ok({});
  });
