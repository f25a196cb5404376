import * as rules from '@holdpoint/domain';
import { topicProcedure } from '../board-procedures.ts';

export const closeTopic = topicProcedure('approve').mutation(({ ctx, input }) =>
  ctx.store.boards.change(ctx.boardId, rules.closeTopic({ ...input, by: ctx.person })),
);
