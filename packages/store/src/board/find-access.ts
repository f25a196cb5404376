import type { Role } from '@holdpoint/domain';
import type { Database } from '../commit.ts';

/** Something that belongs to a board. */
export type OnBoard = { table: 'board' | 'topic' | 'release'; id: number } | { table: 'worker'; id: string };

/** The board that a thing is on and the person's role there. Nothing for an outsider, as if the thing did not exist. */
export async function findAccess({ sql }: Database, personId: number, { table, id }: OnBoard) {
  const boardId = table === 'board' ? id : sql`(select board_id from ${sql(table)} where id = ${id})`;
  const [access] = await sql<{ boardId: number; role: Role }[]>`
    select board_id, role from member where person_id = ${personId} and board_id = ${boardId}`;
  return access;
}
