import * as rules from '@holdpoint/domain';
import { CLAIM_LOST, POST_KINDS, RESULT_STATUSES, refuse, WORKER_ROLES } from '@holdpoint/domain';
import { z } from 'zod';
import { sha256 } from '../auth/tokens.ts';
import { content, id, opaque } from '../fields.ts';
import { workerProcedure } from '../procedures.ts';
import { readTip } from '../repository/read-tip.ts';
import { holding } from './holding.ts';

const tokens = z.int().min(0).optional();

const message = holding.extend({
  topicId: id,
  clientMsgId: opaque,
  role: z.enum(WORKER_ROLES),
  kind: z.enum(POST_KINDS),
  resultStatus: z.enum(RESULT_STATUSES).nullable(),
  content,
  done: z.boolean(),
  commitSha: z.string().toLowerCase().nullable(),
  usage: z.object({ inputTokens: tokens, outputTokens: tokens, costUsd: z.number().min(0).optional() }).nullable(),
});

export const postReport = workerProcedure.input(message).mutation(async ({ ctx, input }) => {
  const report = { workerId: ctx.workerId, digest: digestOf(input), ...input };
  const send = (reading = {}) => ctx.store.boards.change(ctx.boardId, rules.postReport({ ...report, ...reading }));

  let answer = await send();
  while (answer.outcome === 'needs_tip') {
    const { tip } = await readTip(ctx, answer.board, 'fresh');
    answer = await send({ tip, developedSha: answer.board.developedSha });
  }
  if (answer.outcome !== 'posted') refuse('claim_lost', CLAIM_LOST);
  return { postId: answer.postId, topicStatus: answer.topicStatus };
});

/** Digests are stored, so what goes into one must stay as it is. */
function digestOf({
  topicId,
  role,
  kind,
  resultStatus,
  content,
  done,
  commitSha,
  usage,
}: z.infer<typeof message>): string {
  const spent = [usage?.inputTokens, usage?.outputTokens, usage?.costUsd];
  return sha256(JSON.stringify([topicId, role, kind, resultStatus, content, done, commitSha, spent]));
}
