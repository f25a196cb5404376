import { appRouter, call, LIMITS } from '@holdpoint/api';
import { z } from 'zod';
import { answer, ok, seconds, toSeconds } from '../answers.ts';
import { holding, optional, whole } from '../request-fields.ts';
import { endpoint } from '../trpc.ts';

export const lease = endpoint({
  method: 'POST',
  path: '/task/lease',
  summary: 'Renew a lease',
  description:
    'Extends the claim from now. A `last_post_id` beyond the last post read means that there is more to read.',
})
  .input(
    z.object({
      ...holding,
      lease_seconds: optional(whole(LIMITS.leaseSeconds)).meta({ description: 'Default: as claimed.' }),
    }),
  )
  .output(answer({ lease_until: seconds, last_post_id: z.int() }))
  .mutation(async ({ ctx, input: { task_id, claim_token, lease_seconds } }) => {
    const renewed = await call(ctx.api, appRouter.task.renewLease, {
      taskId: task_id,
      claimToken: claim_token,
      leaseSeconds: lease_seconds,
    });
    return ok({ lease_until: toSeconds(renewed.leaseUntil), last_post_id: renewed.lastPostId });
  });
