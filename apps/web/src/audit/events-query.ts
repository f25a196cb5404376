import { byCursor } from '../api/paging.ts';
import { trpc } from '../api/trpc.ts';
import { type Filters, toInput } from './filters.ts';

export const eventsQuery = (boardId: number, filters: Filters) =>
  trpc.board.listEvents.infiniteQueryOptions({ boardId, ...toInput(filters) }, byCursor);
