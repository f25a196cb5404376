import { appRouter, type ClaimedTask, call, fields, LIMITS, TASK_KINDS } from '@holdpoint/api';
import { z } from 'zod';
import { answer, ok, seconds, toBit, toSeconds } from '../answers.ts';
import { oneOf, optional, whole } from '../request-fields.ts';
import { endpoint } from '../trpc.ts';

const task = z
  .object({
    id: z.int(),
    kind: z.enum(TASK_KINDS),
    board_id: z.int(),
    topic_id: z.int(),
    payload: z.string().meta({
      description:
        'Empty, except for a deploy: JSON text with `commit_sha`, `approved_by`, `approved_ts`, `approval_post_id` and `rollback`.',
    }),
    lease_until: seconds,
    claim_token: z.string(),
    attempt: z.int(),
  })
  .meta({ id: 'Task' });

export const claim = endpoint({
  method: 'POST',
  path: '/task/claim',
  summary: 'Claim tasks',
  description: 'Hands out the oldest tasks of the kinds that this machine may take. A paused board hands out none.',
})
  .input(
    z.object({
      wait: optional(whole(LIMITS.waitSeconds)).meta({ description: 'Seconds to wait for a task. Default 0.' }),
      kinds: optional(z.array(oneOf(TASK_KINDS)).min(1)),
      max: optional(whole(LIMITS.tasksPerClaim)).meta({ description: 'Default 1.' }),
      lease_seconds: optional(whole(LIMITS.leaseSeconds)).meta({
        description: `Default ${LIMITS.leaseSeconds.default}.`,
      }),
      client_claim_id: optional(fields.opaque).meta({
        description: 'A repeat gets the tasks still held from that claim.',
      }),
    }),
  )
  .output(answer({ tasks: z.array(task) }))
  .mutation(async ({ ctx, input: { wait, kinds, max, lease_seconds, client_claim_id } }) => {
    const asked = { wait, kinds, max, leaseSeconds: lease_seconds, clientClaimId: client_claim_id };
    const tasks = await call(ctx.api, appRouter.task.claim, asked, wait ? ctx.hangUpSignal() : undefined);
    return ok({ tasks: tasks.map(spellTask) });
  });

function spellTask(claimed: ClaimedTask): z.infer<typeof task> {
  return {
    id: claimed.id,
    kind: claimed.kind,
    board_id: claimed.boardId,
    topic_id: claimed.topicId,
    payload: payloadOf(claimed),
    lease_until: toSeconds(claimed.claim.leaseUntil),
    claim_token: claimed.claim.token,
    attempt: claimed.attempt,
  };
}

function payloadOf({ kind, approval, createdAt }: ClaimedTask): string {
  if (kind !== 'deploy') return '';
  return JSON.stringify({
    commit_sha: approval.commitSha,
    approved_by: approval.personName,
    approved_ts: toSeconds(createdAt),
    approval_post_id: approval.postId,
    rollback: toBit(approval.isRollback),
  });
}
