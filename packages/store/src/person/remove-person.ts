import { type Actor, type AuditEvent, type Person, refuse, revokeAllAgents, withdrawPerson } from '@holdpoint/domain';
import { BOARD } from '../board/state/aggregate.ts';
import { selectApprovedBy } from '../board/state/select-tasks.ts';
import { changeWithin } from '../change/change-within.ts';
import { commit, type Database } from '../commit.ts';
import type { Sql, Transaction } from '../connection.ts';
import { lockBoard, lockWorkspace } from '../locks.ts';
import { WORKSPACE } from '../workspace/state/aggregate.ts';
import { lockAsAdmin } from './administrators.ts';
import { type Account, getPerson } from './find-person.ts';
import { endSessions, recheckHint } from './sessions.ts';

/** Nobody removes themselves, so there is always an administrator left, and an owner for the boards. */
export function removePerson(database: Database, by: Person, personId: number): Promise<void> {
  return commit(database, async (sql) => {
    await lockAsAdmin(sql, by);
    if (personId === by.id) refuse('wrong_state', 'You cannot remove yourself. Ask another administrator.');
    return { result: undefined, ...(await retire(sql, await getPerson(sql, personId), { by, heirId: by.id })) };
  });
}

/** Ends all that acts in a person's name, in the caller's commit, which must hold the lock on people. */
export async function retire(sql: Transaction, person: Account, { by, heirId }: { by: Actor; heirId: number }) {
  const { id: personId, email, username } = person;
  // The row comes last: whoever holds one of the other locks may be about to write something that refers to it.
  for (const boardId of await findBoards(sql, personId)) await lockBoard(sql, boardId);
  await lockWorkspace(sql, personId);
  await sql`select from person where id = ${personId} for update`;

  const parts = [await changeWithin(sql, WORKSPACE, personId, revokeAllAgents(by))];
  // Read again, since only now can they join no more.
  for (const boardId of await findBoards(sql, personId))
    parts.push(await changeWithin(sql, BOARD, boardId, withdrawPerson({ by, personId, heirId })));

  await sql.batch([
    ...endSessions(sql, personId),
    sql`delete from account where user_id = ${personId}`,
    sql`delete from two_factor where user_id = ${personId}`,
    sql`delete from api_key where person_id = ${personId}`,
    sql`delete from invitation where invited_by = ${personId} or email = ${email}`,
    sql`delete from ai_settings where owner_id = ${personId}`,
    sql`update person set removed_at = now(), email = null, is_admin = false, updated_at = now() where id = ${personId}`,
  ]);
  const removed: AuditEvent = { actor: by, action: 'person.removed', detail: { personId, email, username } };
  return {
    events: [removed, ...parts.flatMap(({ events }) => events)],
    hints: [recheckHint(personId), ...parts.flatMap(({ hints }) => hints)],
  };
}

/** An approved plan outlasts its approver's membership, so those boards count too. */
async function findBoards(sql: Sql, personId: number): Promise<number[]> {
  const rows = await sql<{ boardId: number }[]>`
    select board_id from member where person_id = ${personId}
    union select board_id from (${selectApprovedBy(sql, [personId])}) as approved
    order by board_id`;
  return rows.map(({ boardId }) => boardId);
}
