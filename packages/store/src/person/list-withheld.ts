import { type AuthoredRelease, type Board, baseReleaseId, findOwnWork } from '@holdpoint/domain';
import { listDeploys } from '../board/get-board.ts';
import type { Database } from '../commit.ts';
import { findRelease } from '../topic/find-releases.ts';

/** The topics whose commit waits for someone else, because their board needs a second person for this one's work. */
export async function listWithheld(database: Database, personId: number): Promise<number[]> {
  const boards = await database.sql<Board[]>`
    select board.* from member join board on board.id = board_id where person_id = ${personId} and needs_second_person`;
  return (await Promise.all(boards.map((board) => withheldOn(database, board, personId)))).flat();
}

async function withheldOn(database: Database, board: Board, personId: number): Promise<number[]> {
  const { sql } = database;
  const base = await findRelease(database, baseReleaseId(board, await listDeploys(database, board.id)));
  const authored = sql`select release.*, author_id from release join topic on topic.id = topic_id and topic.board_id = ${board.id}`;
  const [waiting, afterBase] = await Promise.all([
    sql<AuthoredRelease[]>`${authored} where status = 'dev_done' and release.id = topic.release_id`,
    // The rule is asked once for each that waits, so it is spared the releases that cannot sway it.
    sql<AuthoredRelease[]>`
      ${authored}
      where release.board_id = ${board.id} and repeats_id is null and position > ${base?.position ?? 0}
        and (author_id = ${personId} or was_live)`,
  ]);
  return waiting.filter((release) => findOwnWork(personId, release, afterBase)).map(({ topicId }) => topicId);
}
