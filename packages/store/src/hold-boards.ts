import { holdBoard } from '@holdpoint/domain';
import { skipIds } from './backup/skip-ids.ts';
import { BOARD } from './board/state/aggregate.ts';
import { changeWithin } from './change/change-within.ts';
import { commit, type Database } from './commit.ts';
import { only } from './connection.ts';

/** Keeps a database that lost its last commits from handing out work or ids again. It is safe to repeat. */
export async function holdBoards(database: Database) {
  const boards = await commit(database, async (sql) => {
    const now = await sql<{ sequences: Record<string, number>; takenAt: Date }[]>`
      select jsonb_object_agg(sequencename, coalesce(last_value, 0)) as sequences, now() as taken_at
      from pg_sequences where schemaname = current_schema()`;
    await skipIds(sql, only(now));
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
