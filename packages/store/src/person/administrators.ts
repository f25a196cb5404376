import { type Person, refuse } from '@holdpoint/domain';
import { commit, type Database } from '../commit.ts';
import type { Transaction } from '../connection.ts';
import { lock } from '../locks.ts';
import { getPerson } from './find-person.ts';
import { recheckHint } from './sessions.ts';

/** Checks the role as it stands in this very commit, so that two administrators cannot remove each other at once. */
export async function lockAsAdmin(sql: Transaction, by: Person): Promise<void> {
  await lock(sql, 'people');
  const { count } = await sql`select from person where id = ${by.id} and is_admin`;
  if (!count) refuse('forbidden', 'Only an administrator can do this.');
}

/** Whoever stops being one loses their open invitations, which could make them one again. */
export function setAdmin(database: Database, by: Person, personId: number, isAdmin: boolean): Promise<void> {
  return commit(database, async (sql) => {
    await lockAsAdmin(sql, by);
    const person = await getPerson(sql, personId);
    if (person.isAdmin === isAdmin) return { result: undefined, events: [] };
    if (isAdmin && !person.emailConfirmed)
      refuse('address_not_confirmed', 'This address is not confirmed. Invite it as an administrator instead.');

    await sql`update person set is_admin = ${isAdmin}, updated_at = now() where id = ${personId}`;
    const { count } = await sql`select from person where is_admin`;
    if (!count) refuse('wrong_state', 'Holdpoint needs an administrator. Make someone else one first.');
    return {
      result: undefined,
      writes: [sql`delete from invitation where invited_by = ${personId}`],
      events: [{ actor: by, action: 'person.admin_set', detail: { personId, username: person.username, isAdmin } }],
      hints: [recheckHint(personId)],
    };
  });
}
