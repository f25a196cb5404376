import { boardProcedure } from '../board-procedures.ts';
import { paging } from '../fields.ts';
import { topicFilter } from './topic-filter.ts';

/** The newest `limit` topics of each stage, so that a crowded stage hides no other. */
export const listByStage = boardProcedure('read')
  .input(topicFilter.extend({ limit: paging.shape.limit }))
  .query(async ({ ctx, input }) => ({
    items: await ctx.store.topics.listByStage(ctx.boardId, { ...input, readerId: ctx.person.id }, input.limit),
  }));
