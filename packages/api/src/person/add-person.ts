import { refuse } from '@holdpoint/domain';
import type { Account, Store } from '@holdpoint/store';
import { hashPassword } from 'better-auth/crypto';
import { z } from 'zod';
import { describeIssue } from '../errors.ts';
import { email, password, username } from '../fields.ts';

export const credentials = z.object({ email, username, password });
type Credentials = z.infer<typeof credentials>;

export async function withPasswordHash({ email, username, password }: Credentials) {
  return { email, username, passwordHash: await hashPassword(password) };
}

/** For the operator's command line, which reaches the database with no server and so with no procedure. */
export async function addPerson(store: Store, { admin, ...input }: Credentials & { admin: boolean }): Promise<Account> {
  const parsed = credentials.safeParse(input);
  if (!parsed.success) refuse('bad_input', describeIssue(parsed.error.issues[0]));
  return store.people.add(await withPasswordHash(parsed.data), admin);
}
