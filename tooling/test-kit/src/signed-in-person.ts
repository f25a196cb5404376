import { randomBytes } from 'node:crypto';
import { fields } from '@holdpoint/api';
import type { Store } from '@holdpoint/store';
import type { TestDatabase } from './database.ts';
import { inSession, type TestPerson } from './person.ts';
import { sessionCookie } from './session-cookie.ts';

/** Of `PASSWORD`. */
const PASSWORD_HASH =
  '38728cbabeea68be3b2c615c8fb94d15:cdba7246a51a1c7d2467eb15b9a361a3a669aa9ac4bebdbeeeb412111fd0a9448d756d8a32989438e62e5f0a523d50bc645d8a41b221386448c00f1032d0d4dc';

interface Site extends Pick<TestDatabase, 'sql'> {
  url: string;
  store: Store;
  secret: string;
  publicUrl?: string | undefined;
}

/**
 * Leaves what `holdpoint user add` and a sign-in with `PASSWORD` would. Those hash the password twice, which takes
 * longer than most tests do.
 */
export async function addSignedIn(site: Site, name: string, isAdmin: boolean): Promise<TestPerson> {
  const [username, email] = [fields.username.parse(name), fields.email.parse(`${name}@example.com`)];
  const { id } = await site.store.people.add({ email, username, passwordHash: PASSWORD_HASH }, isAdmin);

  const token = randomBytes(16).toString('hex');
  await site.sql`
    insert into session (user_id, token, expires_at, created_at, updated_at)
    values (${id}, ${token}, now() + interval '30 days', now(), now())`;
  const actor = { kind: 'person', id, name: username, via: 'session' } as const;
  await site.store.signIn.record(id, { actor, action: 'person.signed_in', detail: { method: 'password' } });

  const prefix = site.publicUrl?.startsWith('https:') ? '__Secure-' : '';
  return inSession(site.url, prefix + sessionCookie(site.secret, token), email);
}
