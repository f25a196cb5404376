import { type Person, refuse } from '@holdpoint/domain';
import { commit, type Database } from '../commit.ts';
import { only, type Sql } from '../connection.ts';
import { lock } from '../locks.ts';
import { evictClaimant, type NewPerson, personAdded, selfOf, writePerson } from './add-person.ts';
import { lockAsAdmin } from './administrators.ts';
import type { Account } from './find-person.ts';

export interface Invitation {
  id: number;
  /** Null for a set-up link, whose taker chooses their address. */
  email: string | null;
  admin: boolean;
  expiresAt: Date;
}

export const LIFETIME = '7 days';

const columns = (sql: Sql) => sql`id, email, is_admin as admin, expires_at`;
const isOpen = (sql: Sql) => sql`expires_at > now() and (email is not null or not exists (select from person))`;

/** Replaces any earlier invitation of that address. With no inviter and no address, it is a set-up link. */
export function createInvitation(
  database: Database,
  tokenSha256: string,
  { by, email, admin }: { by: Person; email: string; admin: boolean } | { by: null; email: null; admin: true },
): Promise<Invitation> {
  return commit(database, async (sql) => {
    if (by) await lockAsAdmin(sql, by);
    await sql`delete from invitation where email = ${email} or expires_at <= now()`;
    const invitation = only(
      await sql<Invitation[]>`
        insert into invitation (token_sha256, email, invited_by, is_admin, expires_at)
        values (${tokenSha256}, ${email}, ${by?.id ?? null}, ${admin}, now() + ${LIFETIME}::interval)
        returning ${columns(sql)}`,
    );
    const detail = { invitationId: invitation.id, email, admin };
    return {
      result: invitation,
      events: [{ actor: by ?? { kind: 'operator' }, action: 'invitation.created', detail }],
    };
  });
}

export async function getInvitation({ sql }: { sql: Sql }, tokenSha256: string): Promise<Invitation> {
  const [invitation] = await sql<Invitation[]>`
    select ${columns(sql)} from invitation where token_sha256 = ${tokenSha256} and ${isOpen(sql)}`;
  return invitation ?? refuse('not_found', 'This link has been used, has expired or is cut short. Ask for a new one.');
}

export async function listInvitations({ sql }: Database): Promise<Invitation[]> {
  return sql<Invitation[]>`select ${columns(sql)} from invitation
    where ${isOpen(sql)} and invited_by in (select id from person where is_admin) order by id desc`;
}

export function revokeInvitation(database: Database, by: Person, invitationId: number): Promise<void> {
  return commit(database, async (sql) => {
    await lock(sql, 'people');
    const { count } = await sql`delete from invitation where id = ${invitationId}`;
    if (!count) refuse('not_found', 'This invitation has been used or revoked already.');
    return { result: undefined, events: [{ actor: by, action: 'invitation.revoked', detail: { invitationId } }] };
  });
}

/** Uses the link up and makes the account, or does neither. */
export function acceptInvitation(database: Database, tokenSha256: string, person: NewPerson): Promise<Account> {
  return commit(database, async (sql) => {
    await lock(sql, 'people');
    const { id: invitationId, admin } = await getInvitation({ sql }, tokenSha256);
    const { events, hints } = await evictClaimant(sql, person.email);
    const account = await writePerson(sql, person, { isAdmin: admin, emailConfirmed: true });
    const actor = selfOf(account);
    return {
      result: account,
      writes: [sql`delete from invitation where email = ${account.email} or email is null`],
      events: [
        ...events,
        { actor, action: 'invitation.accepted', detail: { invitationId } },
        personAdded(actor, account),
      ],
      hints,
    };
  });
}
