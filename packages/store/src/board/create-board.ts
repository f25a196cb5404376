import { blankBoard, type Command, emptyState } from '@holdpoint/domain';
import { decideAndWrite } from '../change/commit-batch.ts';
import { commit, type Database } from '../commit.ts';
import { only } from '../connection.ts';

/** Applies a command to a new, blank board. It needs no lock, since nobody else knows the id yet. */
export function createBoard<Result>(database: Database, command: Command<Result>): Promise<Result> {
  return commit(database, async (sql) => {
    const { id, now } = only(await sql<{ id: number; now: Date }[]>`select nextval('board_id_seq') as id, now()`);
    const outcome = await decideAndWrite(sql, emptyState(blankBoard(id, now)), now, [command]);
    const answer = only(outcome.result);
    if ('error' in answer) throw answer.error;
    return { ...outcome, result: answer.result as Result };
  });
}
