import { byCursor } from '../api/paging.ts';
import { trpc } from '../api/trpc.ts';

export const ledgerQuery = trpc.flux.listEntries.infiniteQueryOptions({ limit: 20 }, byCursor);
