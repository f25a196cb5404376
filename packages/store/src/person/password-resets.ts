import type { Actor, Person } from '@holdpoint/domain';
import { commit, type Database } from '../commit.ts';
import { lock } from '../locks.ts';
import { endSessions, recheckHint } from './sessions.ts';

/** Anyone can ask for a link to any address, so this bounds the mail that a person gets in an hour. */
const MOST_LINKS = 3;

/** Stores a link where Better Auth will look for it. False if a stranger asks and enough are out already. */
export function addResetLink(database: Database, by: Actor, personId: number, identifier: string): Promise<boolean> {
  return commit(database, async (sql) => {
    await lock(sql, 'people');
    await sql`delete from verification where expires_at <= now()`;
    const value = String(personId);
    const { count } = await sql`select from verification where value = ${value} and identifier like 'reset-password:%'`;
    if (count >= MOST_LINKS && by.kind !== 'operator') return { result: false, events: [] };
    await sql`
      insert into verification (identifier, value, expires_at, created_at, updated_at)
      values (${identifier}, ${value}, now() + interval '1 hour', now(), now())`;
    return { result: true, events: [{ actor: by, action: 'person.reset_link_made', detail: { personId } }] };
  });
}

/** Closes the other ways in. A provider's account links again at its next sign-in, if it still has the address. */
export function finishReset(database: Database, person: Person): Promise<void> {
  return commit(database, async (sql) => ({
    result: undefined,
    writes: [
      ...endSessions(sql, person.id),
      sql`delete from account where user_id = ${person.id} and provider_id <> 'credential'`,
    ],
    events: [{ actor: person, action: 'person.password_reset' }],
    hints: [recheckHint(person.id)],
  }));
}
