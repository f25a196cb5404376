import { refuse } from '@holdpoint/domain';
import type { Account, Store } from '@holdpoint/store';
import { createResetLink } from '../auth/reset-link.ts';
import { describeIssue } from '../errors.ts';
import { email } from '../fields.ts';

// For the operator's command line, and on purpose for no procedure: together, these two are a way into any account.

export async function makeResetLink(store: Store, origin: string, address: string) {
  const person = await getByAddress(store, address);
  return { person, url: await createResetLink(store, origin, { kind: 'operator' }, person.id) };
}

export async function turnOffTwoFactor(store: Store, address: string): Promise<Account> {
  const person = await getByAddress(store, address);
  if (!person.twoFactorEnabled) refuse('wrong_state', `${person.email} does not use two-factor sign-in.`);
  await store.signIn.turnOffSecondFactor(person.id);
  return person;
}

async function getByAddress(store: Store, address: string): Promise<Account> {
  const parsed = email.safeParse(address);
  if (!parsed.success) refuse('bad_input', `email: ${describeIssue(parsed.error.issues[0])}`);
  const person = await store.people.find({ email: parsed.data });
  return person ?? refuse('not_found', `Nobody here has the address ${parsed.data}. Check it, and the data folder.`);
}
