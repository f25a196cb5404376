import { STAGES, TOPIC_STATUSES } from '@holdpoint/domain';
import { z } from 'zod';
import { boardProcedure } from '../board-procedures.ts';
import { paging } from '../fields.ts';
import { topicFilter } from './topic-filter.ts';

/** Newest first. A topic must pass every filter that is given. */
export const listTopics = boardProcedure('read')
  .input(paging.extend({ ...topicFilter.shape, statuses: z.array(z.enum(TOPIC_STATUSES)).optional() }))
  .query(({ ctx, input: { statuses = TOPIC_STATUSES, stages = STAGES, author, ...page } }) => {
    const wanted = stages.filter((stage) => statuses.includes(stage === 'plan_ready' ? 'discussing' : stage));
    return ctx.store.topics.list(ctx.boardId, { stages: wanted, author, readerId: ctx.person.id }, page);
  });
