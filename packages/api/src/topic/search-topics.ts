import { z } from 'zod';
import { catchUpToRead } from '../board/keep-up.ts';
import { id } from '../fields.ts';
import { costly } from '../limits/costly.ts';
import { personProcedure } from '../procedures.ts';
import { topicFilter } from './topic-filter.ts';

/** A pasted paragraph is cut, not refused: only its first words count anyway. */
const query = z.string().overwrite((text) => text.trim().slice(0, 1000));

/** Over the titles and posts of all the person's boards, or of one. `isBehind`: older or newer posts may be missing. */
export const searchTopics = personProcedure
  .use(costly('searches'))
  .input(
    topicFilter.extend({
      query,
      boardId: id.optional(),
      limit: z.int().min(1).max(50).default(20),
      cursor: id.nullish(),
    }),
  )
  .query(async ({ ctx: { store, person }, input }) => {
    const boards = await store.boards.list(person.id);
    const boardIds = boards.map((board) => board.id).filter((boardId) => boardId === (input.boardId ?? boardId));
    const progress = await catchUpToRead(store, boardIds);
    return {
      ...(await store.topics.search(boardIds, input.query, { ...input, readerId: person.id }, input)),
      ...progress,
    };
  });
