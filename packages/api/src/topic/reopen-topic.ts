import * as rules from '@holdpoint/domain';
import { topicProcedure } from '../board-procedures.ts';

export const reopenTopic = topicProcedure('approve').mutation(({ ctx, input }) =>
  ctx.store.boards.change(ctx.boardId, rules.reopenTopic({ ...input, by: ctx.person })),
);
