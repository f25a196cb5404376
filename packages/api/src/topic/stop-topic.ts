import * as rules from '@holdpoint/domain';
import { topicProcedure } from '../board-procedures.ts';

export const stopTopic = topicProcedure('approve').mutation(({ ctx, input }) =>
  ctx.store.boards.change(ctx.boardId, rules.stopTopic({ ...input, by: ctx.person })),
);
