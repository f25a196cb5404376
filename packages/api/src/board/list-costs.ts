import { z } from 'zod';
import { boardProcedure } from '../board-procedures.ts';
import { paging } from '../fields.ts';
import { catchUpToRead } from './keep-up.ts';

const month = z.string().regex(/^\d{4}-\d\d$/, 'Must be a year and a month, such as 2030-01.');

export const listCostsByMonth = boardProcedure('read').query(async ({ ctx: { store, boardId } }) => {
  const progress = await catchUpToRead(store, [boardId]);
  return { items: await store.costs.listByMonth(boardId), ...progress };
});

/** Dearest first, in one month or over all time. */
export const listCostsByTopic = boardProcedure('read')
  .input(paging.extend({ month: month.optional() }))
  .query(async ({ ctx: { store, boardId }, input }) => {
    const progress = await catchUpToRead(store, [boardId]);
    return { ...(await store.costs.listByTopic(boardId, input.month, input)), ...progress };
  });
