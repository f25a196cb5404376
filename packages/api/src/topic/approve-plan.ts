import * as rules from '@holdpoint/domain';
import { z } from 'zod';
import { topicProcedure } from '../board-procedures.ts';
import { id, note } from '../fields.ts';

export const approvePlan = topicProcedure('approve')
  .input(z.object({ planPostId: id, note: note.optional(), lastPostId: id.optional() }))
  .mutation(({ ctx, input }) => ctx.store.boards.change(ctx.boardId, rules.approvePlan({ ...input, by: ctx.person })));
