import { queryClient } from '../api/query-client.ts';
import { trpc } from '../api/trpc.ts';
import { may } from './board.ts';

/** For a loader, which must not ask for what only owners may read. */
export async function isManaged(boardId: number): Promise<boolean> {
  return may(await queryClient.ensureQueryData(trpc.board.get.queryOptions({ boardId })), 'manage');
}
