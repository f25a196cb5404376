import { type Person, refuse } from '@holdpoint/domain';
import { commit, type Database } from '../commit.ts';
import { lock } from '../locks.ts';
import { getInvitation, LIFETIME } from './invitations.ts';

/** How many links may be out at once. Anyone can sign up with any address, so this bounds the mail that a stranger gets. */
const MOST_LINKS = 5;

/** An invitation to one's own address, for sending there by mail. It leaves an administrator's invitation alone. */
export function inviteSelf(database: Database, by: Person, email: string, tokenSha256: string): Promise<number> {
  return commit(database, async (sql) => {
    await lock(sql, 'people');
    const [link] = await sql<{ id: number }[]>`
      insert into invitation (token_sha256, email, invited_by, is_admin, expires_at)
      select ${tokenSha256}, ${email}, ${by.id}, false, now() + ${LIFETIME}::interval
      where (select count(*) from invitation where invited_by = ${by.id} and expires_at > now()) < ${MOST_LINKS}
      returning id`;
    if (!link)
      refuse(
        'rate_limited',
        `${MOST_LINKS} links were sent already. Use one of those, or ask an administrator for one.`,
      );
    return {
      result: link.id,
      events: [{ actor: by, action: 'invitation.created', detail: { invitationId: link.id, email } }],
    };
  });
}

/** For someone who is signed in and holds a link to their own address. They keep their password and sessions. */
export function confirmAddress(database: Database, by: Person, email: string, tokenSha256: string): Promise<void> {
  return commit(database, async (sql) => {
    await lock(sql, 'people');
    const invitation = await getInvitation({ sql }, tokenSha256);
    if (invitation.email !== email) refuse('not_found', `This link is not for ${email}. Sign out to use it.`);
    return {
      result: undefined,
      writes: [
        sql`update person set email_verified = true, is_admin = is_admin or ${invitation.admin}, updated_at = now() where id = ${by.id}`,
        sql`delete from invitation where email = ${email}`,
      ],
      events: [
        {
          actor: by,
          action: 'person.address_confirmed',
          detail: { invitationId: invitation.id, admin: invitation.admin },
        },
      ],
    };
  });
}
