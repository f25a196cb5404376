import { z } from 'zod';
import { boardProcedure } from '../board-procedures.ts';
import { id, name, paging } from '../fields.ts';

const GROUPS = {
  decisions: [
    'topic.%_approved',
    'topic.rollback_prepared',
    'topic.lapsed',
    'topic.stopped',
    'topic.slot_freed',
    'topic.closed',
    'topic.reopened',
  ],
  topics: ['topic.%'],
  tasks: ['task.%'],
  machines: ['worker.%'],
  settings: ['board.%', 'webhook.%'],
};

const A_TIME = 'Must be a time such as 2030-01-31T00:00:00Z.';
/** PostgreSQL knows no year 0, and no offset of 16 hours or more. */
const instant = z.iso
  .datetime({ offset: true, error: A_TIME })
  .refine((text) => !/^0000|[+-](1[6-9]|2\d):\d\d$/.test(text), A_TIME);

/** For owners in a session: the log shows who used an API key, and what was changed in the settings. */
export const listEvents = boardProcedure('manage')
  .input(
    paging.extend({
      group: z.enum(Object.keys(GROUPS) as (keyof typeof GROUPS)[]).optional(),
      actor: name.optional(),
      topicId: id.optional(),
      from: instant.optional(),
      until: instant.optional(),
    }),
  )
  .query(({ ctx, input }) =>
    ctx.store.boards.listEvents(ctx.boardId, { ...input, actions: input.group && GROUPS[input.group] }, input),
  );
