import { randomBytes } from 'node:crypto';
import { addPerson } from '@holdpoint/api';
import { createClient } from '@holdpoint/client';
import type { Instance } from '../cli/instance.ts';

/** The demo's one person, signed in through the same door as anyone. */
export async function addGuest({ store, url }: Instance) {
  const credentials = { email: 'guest@holdpoint.invalid', password: randomBytes(24).toString('hex') };
  await addPerson(store, { ...credentials, username: 'guest', admin: true });
  const response = await fetch(`${url}/api/auth/sign-in/email`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(credentials),
  });
  const cookies = response.headers.getSetCookie().map((line) => line.split(';')[0]);
  const api = createClient({ url, headers: { cookie: cookies.join('; ') } });
  await api.account.acceptTerms.mutate({});
  return { credentials, api };
}
