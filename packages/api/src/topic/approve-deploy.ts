import * as rules from '@holdpoint/domain';
import { z } from 'zod';
import { topicProcedure } from '../board-procedures.ts';
import { id, note } from '../fields.ts';

const commitSha = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[0-9a-f]{40}$/, 'Must be all 40 hex digits of the commit.');

export const approveDeploy = topicProcedure('approve')
  .input(z.object({ commitSha, affects: z.array(id).default([]), note: note.optional(), lastPostId: id.optional() }))
  .mutation(({ ctx, input }) =>
    ctx.store.boards.change(ctx.boardId, rules.approveDeploy({ ...input, by: ctx.person })),
  );
