import { TOPIC_STATUSES } from '@holdpoint/domain';
import { z } from 'zod';
import { boardProcedure } from '../board-procedures.ts';
import { id } from '../fields.ts';

/** Newest first. */
export const listTopics = boardProcedure('read')
  .input(
    z.object({
      statuses: z.array(z.enum(TOPIC_STATUSES)).optional(),
      cursor: id.nullish(),
      limit: z.int().min(1).max(200).default(50),
    }),
  )
  .query(async ({ ctx, input: { statuses = TOPIC_STATUSES, cursor = null, limit } }) => {
    const topics = await ctx.store.topics.list(ctx.boardId, { statuses, afterId: cursor, limit: limit + 1 });
    const items = topics.slice(0, limit);
    return { items, nextCursor: topics.length > limit ? (items.at(-1)?.id ?? null) : null };
  });
