import { blankBoard, type Command, emptyState } from '@holdpoint/domain';
import { commitBatch } from '../change/commit-batch.ts';
import type { Database } from '../commit.ts';
import { only } from '../connection.ts';
import { BOARD } from './state/aggregate.ts';

/** Applies a command to a new, blank board. There is nothing to load or lock, since nobody else knows the id yet. */
export async function createBoard<Result>(database: Database, command: Command<Result>): Promise<Result> {
  const { id, now } = only(
    await database.sql<{ id: number; now: Date }[]>`select nextval('board_id_seq') as id, now()`,
  );
  const load = async () => ({ state: emptyState(blankBoard(id, now)), now });
  const answer = only(await commitBatch(database, { ...BOARD, load }, id, [command]));
  if ('error' in answer) throw answer.error;
  return answer.result as Result;
}
