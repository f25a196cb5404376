import { TOPIC_STATUSES } from '@holdpoint/domain';
import { z } from 'zod';
import { boardProcedure } from '../board-procedures.ts';
import { paging } from '../fields.ts';

/** Newest first. */
export const listTopics = boardProcedure('read')
  .input(paging.extend({ statuses: z.array(z.enum(TOPIC_STATUSES)).optional() }))
  .query(({ ctx, input: { statuses = TOPIC_STATUSES, ...page } }) =>
    ctx.store.topics.list(ctx.boardId, statuses, page),
  );
