import {
  type Actor,
  type AuditEvent,
  type Person,
  refuse,
  removeLeftToken,
  revokeAllAgents,
  revokeLeftWorker,
  withdrawPerson,
} from '@holdpoint/domain';
import { BOARD } from '../board/state/aggregate.ts';
import { selectApprovedBy } from '../board/state/select-tasks.ts';
import { changeWithin } from '../change/change-within.ts';
import { commit, type Database } from '../commit.ts';
import type { Query, Sql, Transaction } from '../connection.ts';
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

interface Removal {
  by: Actor;
  /** Gets the boards that would have no owner. */
  heirId: number;
}

/** Removes a person in the caller's commit, which must hold the lock on people. */
export async function retire(sql: Transaction, person: Account, removal: Removal) {
  const { id: personId, email, username } = person;
  const { events, hints } = await withdraw(sql, person, removal);
  const removed: AuditEvent = { actor: removal.by, action: 'person.removed', detail: { personId, email, username } };
  return { events: [removed, ...events], hints };
}

/** Ends all that acts in a person's name. */
export async function withdraw(sql: Transaction, { id: personId, email }: Account, { by, heirId }: Removal) {
  // The row comes last: whoever holds one of the other locks may be about to write something that refers to it.
  for (const boardId of await findBoards(sql, personId)) await lockBoard(sql, boardId);
  await lockWorkspace(sql, personId);
  await sql`select from person where id = ${personId} for update`;

  const parts = [await changeWithin(sql, WORKSPACE, personId, revokeAllAgents(by))];
  // Read again, since only now can they join no more.
  for (const boardId of await findBoards(sql, personId)) {
    const commands = [...(await leaveEmpty(sql, by, boardId, personId)), withdrawPerson({ by, personId, heirId })];
    for (const command of commands) parts.push(await changeWithin(sql, BOARD, boardId, command));
  }
  const turnedOff = await turnOffWebhooks(sql, by, personId);

  await sql.batch([
    ...endSessions(sql, personId),
    sql`delete from account where user_id = ${personId}`,
    sql`delete from two_factor where user_id = ${personId}`,
    sql`delete from api_key where person_id = ${personId}`,
    sql`delete from invitation where invited_by = ${personId} or email = ${email}`,
    sql`delete from ai_settings where owner_id = ${personId}`,
    sql`update person set removed_at = now(), email = null, is_admin = false, updated_at = now() where id = ${personId}`,
  ]);
  return {
    events: [...parts.flatMap(({ events }) => events), ...turnedOff],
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

/** Nothing unless the person is the board's only member. */
async function leaveEmpty(sql: Sql, by: Actor, boardId: number, personId: number) {
  const others = await sql`select from member where board_id = ${boardId} and person_id <> ${personId} limit 1`;
  if (others.length > 0) return [];
  const workers = await sql<
    { id: string }[]
  >`select id from worker where board_id = ${boardId} and status = 'approved'`;
  return [...workers.map(({ id }) => revokeLeftWorker(by, id)), removeLeftToken(by)];
}

/** They chose where these lead, and may still read there. An owner's test turns one on again. */
async function turnOffWebhooks(sql: Sql, by: Actor, personId: number): Promise<AuditEvent[]> {
  const webhooks = await sql<{ webhookId: number; boardId: number; name: string }[]>`
    update webhook set is_off = true where added_by = ${personId} and not is_off returning id as webhook_id, board_id, name`;
  return webhooks.map(({ boardId, ...detail }) => ({ actor: by, action: 'webhook.turned_off', boardId, detail }));
}

/** The longest-standing administrator, or failing that anyone else whose address is confirmed. */
export function selectHeir(sql: Sql, personId: number): Query<Pick<Account, 'id' | 'isAdmin'>> {
  return sql`
    select id, is_admin from person
    where email_verified and removed_at is null and id <> ${personId} order by is_admin desc, id limit 1`;
}
