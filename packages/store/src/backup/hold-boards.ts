import { holdBoard } from '@holdpoint/domain';
import { BOARD } from '../board/state/aggregate.ts';
import { changeWithin } from '../change/change-within.ts';
import { commit, type Database } from '../commit.ts';
import { only } from '../connection.ts';
import { readSequences } from './catalog.ts';
import { skipIds } from './skip-ids.ts';

/** Keeps a database that lost its last commits from handing out work or ids again. It is safe to repeat. */
export async function holdBoards(database: Database) {
  const boards = await commit(database, async (sql) => {
    const { takenAt } = only(await sql<{ takenAt: Date }[]>`select now() as taken_at`);
    await skipIds(sql, { sequences: await readSequences(sql), takenAt });
    return { result: await sql<{ id: number }[]>`select id from board order by id`, events: [] };
  });

  const held = { boardsPaused: 0, deploysLapsed: 0 };
  // A commit each, since PostgreSQL has no room to lock many thousands of boards at once.
  for (const { id } of boards) {
    const events = await commit(database, async (sql) => {
      const changed = await changeWithin(sql, BOARD, id, holdBoard());
      return { ...changed, result: changed.events };
    });
    held.boardsPaused += events.filter(({ action }) => action === 'board.paused').length;
    held.deploysLapsed += events.filter(({ action }) => action === 'topic.lapsed').length;
  }
  return held;
}
