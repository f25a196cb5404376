import { LIMITS, openTopic } from '@holdpoint/domain';
import { z } from 'zod';
import { boardProcedure } from '../board-procedures.ts';
import { content, line, opaque } from '../fields.ts';
import { changeOnce } from './change-once.ts';

export const createTopic = boardProcedure('post')
  .input(z.object({ title: line(LIMITS.titleLength), content, idempotencyKey: opaque.optional() }))
  .mutation(async ({ ctx, input }) => ({
    id: await changeOnce(ctx, input, openTopic({ by: ctx.person, ...input })),
  }));
