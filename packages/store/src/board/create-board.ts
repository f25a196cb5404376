import { blankBoard, type Command, emptyState } from '@holdpoint/domain';
import { decideBatch, onlyResult } from '../change/decide-batch.ts';
import { type Database, readAndCommit } from '../commit.ts';
import { only } from '../connection.ts';
import { BOARD } from './state/aggregate.ts';

/** Applies a command to a new, blank board. */
export async function createBoard<Result>(database: Database, command: Command<Result>): Promise<Result> {
  const { id, now } = only(
    await database.sql<{ id: number; now: Date }[]>`select nextval('board_id_seq') as id, now()`,
  );
  const assemble = async () => emptyState(blankBoard(id, now));
  const { first, work } = decideBatch({ ...BOARD, assemble }, [{ id, commands: [command] }]);
  return onlyResult(await readAndCommit(database, first, work)) as Result;
}
