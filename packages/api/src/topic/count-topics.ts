import { boardProcedure } from '../board-procedures.ts';
import { topicFilter } from './topic-filter.ts';

/** How many topics are at each stage. */
export const countTopics = boardProcedure('read')
  .input(topicFilter.pick({ author: true }))
  .query(({ ctx, input }) => ctx.store.topics.count(ctx.boardId, input.author));
