import type { Role } from '@holdpoint/domain';
import type { Database } from '../commit.ts';
import { plannedOnce } from '../planned-once.ts';
import { inOrder, together } from '../together.ts';

/** Something that belongs to a board. */
export type OnBoard = { table: 'board' | 'topic' | 'release'; id: number } | { table: 'worker'; id: string };

interface Asked {
  personId: number;
  id: OnBoard['id'];
}

/** Finds the board that a thing is on and the person's role there. Nothing for an outsider, as if the thing did not exist. */
export function accessFinder(database: Database) {
  const of = (table: OnBoard['table']) =>
    together(database, (_, asked: readonly Asked[]) => findEach(database, table, asked));
  const finders = { board: of('board'), topic: of('topic'), release: of('release'), worker: of('worker') };
  return (personId: number, { table, id }: OnBoard) => finders[table]({ personId, id });
}

async function findEach({ sql }: Database, table: OnBoard['table'], asked: readonly Asked[]) {
  const [personIds, thingIds] = [asked.map(({ personId }) => personId), asked.map(({ id }) => id)];
  const ids = plannedOnce(sql, thingIds, table === 'worker' ? 'text' : 'bigint');
  const boardId = table === 'board' ? sql`asked.id` : sql`(select board_id from ${sql(table)} where id = asked.id)`;
  const rows = await sql<{ key: number; boardId: number; role: Role }[]>`
    select asked.number - 1 as key, access.*
    from unnest(${plannedOnce(sql, personIds, 'bigint')}, ${ids}) with ordinality as asked (person_id, id, number),
      lateral (select board_id, role from member where person_id = asked.person_id and board_id = ${boardId} limit 1) as access`;
  return inOrder([...asked.keys()], rows);
}
