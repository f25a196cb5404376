import * as rules from '@holdpoint/domain';
import { z } from 'zod';
import { topicProcedure } from '../board-procedures.ts';
import { content, opaque } from '../fields.ts';
import { changeOnce } from './change-once.ts';

export const postMessage = topicProcedure('post')
  .input(z.object({ content, quiet: z.boolean().default(false), idempotencyKey: opaque.optional() }))
  .mutation(async ({ ctx, input }) => ({
    postId: await changeOnce(ctx, input, rules.postMessage({ ...input, by: ctx.person })),
  }));
