import { appRouter, call, fields, POST_KINDS, RESULT_STATUSES, TOPIC_STATUSES, WORKER_ROLES } from '@holdpoint/api';
import { z } from 'zod';
import { answer, ok } from '../answers.ts';
import { flag, holding, id, oneOf, optional, whole } from '../request-fields.ts';
import { endpoint } from '../trpc.ts';

/** The last three are other spellings of `message`. */
const kind = oneOf([...POST_KINDS, 'reply', 'comment', 'answer']).transform(
  (spelling) => POST_KINDS.find((known) => known === spelling) ?? 'message',
);

/** Only a successful develop's is judged, and late in the order of the rules, so any value must get that far. */
const commitSha = z
  .unknown()
  .optional()
  .transform((value) => (typeof value === 'string' ? value : value == null ? '' : 'not text'))
  .meta({
    type: 'string',
    description: 'All 40 hex digits. A successful develop must name the tip of the default branch.',
  });

const count = optional(whole({ min: 0, max: Number.MAX_SAFE_INTEGER }));
const usage = z
  .object({ input_tokens: count, output_tokens: count, cost_usd: optional(z.number().min(0)) })
  .meta({ description: "Spent since the task's previous post." })
  .transform((spent) => ({
    inputTokens: spent.input_tokens,
    outputTokens: spent.output_tokens,
    costUsd: spent.cost_usd,
  }));

export const post = endpoint({
  method: 'POST',
  path: '/post',
  summary: 'Post to a thread',
  description:
    'Adds a post under a claim and, with `done`, ends the task. Repeating a post is safe: it has one effect.',
})
  .input(
    z.object({
      ...holding,
      topic_id: id,
      client_msg_id: fields.opaque,
      content: fields.sentContent.meta({ description: 'Markdown, at most 256 KiB of UTF-8.' }),
      done: optional(flag),
      role: oneOf(WORKER_ROLES),
      kind,
      result_status: optional(oneOf([...RESULT_STATUSES, ''])),
      commit_sha: commitSha,
      usage: optional(usage),
    }),
  )
  .output(answer({ post_id: z.int(), topic_status: z.enum(TOPIC_STATUSES) }))
  .mutation(async ({ ctx, input }) => {
    const { postId, topicStatus } = await call(ctx.api, appRouter.task.post, {
      taskId: input.task_id,
      topicId: input.topic_id,
      claimToken: input.claim_token,
      clientMsgId: input.client_msg_id,
      role: input.role,
      kind: input.kind,
      resultStatus: input.result_status || null,
      content: input.content,
      done: input.done ?? false,
      commitSha: input.commit_sha || null,
      usage: input.usage ?? null,
    });
    return ok({ post_id: postId, topic_status: topicStatus });
  });
