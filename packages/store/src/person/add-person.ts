import { type Actor, type AuditEvent, refuse, SYSTEM } from '@holdpoint/domain';
import { commit, type Database } from '../commit.ts';
import { only, type Transaction } from '../connection.ts';
import { brokenConstraint } from '../errors.ts';
import { lock } from '../locks.ts';
import { type Account, accountColumns, anyoneExists, findPerson } from './find-person.ts';
import { retire, selectHeir } from './remove-person.ts';

export interface NewPerson {
  email: string;
  username: string;
  passwordHash: string;
}

const SIGN_UPS_PER_HOUR = 60;

/** For the operator, whose word confirms the address. */
export function addPerson(database: Database, person: NewPerson, isAdmin: boolean): Promise<Account> {
  return commit(database, async (sql) => {
    await lock(sql, 'people');
    const { events, hints } = await evictClaimant(sql, person.email);
    const account = await writePerson(sql, person, { isAdmin, emailConfirmed: true });
    return { result: account, events: [...events, personAdded({ kind: 'operator' }, account)], hints };
  });
}

/** For a stranger, where sign-up is open. Nothing shows yet that the address is theirs. */
export function signUp(database: Database, person: NewPerson): Promise<Account> {
  return commit(database, async (sql) => {
    await lock(sql, 'people');
    if (!(await anyoneExists({ sql })))
      refuse('wrong_state', 'This Holdpoint is not set up yet. Its operator has the link.');
    const { count } = only(
      await sql<
        { count: number }[]
      >`select count(*) from person where not email_verified and created_at > now() - interval '1 hour'`,
    );
    if (count >= SIGN_UPS_PER_HOUR)
      refuse('rate_limited', 'Too many people signed up in the last hour. Try again later.');
    const account = await writePerson(sql, person, { isAdmin: false, emailConfirmed: false });
    return { result: account, events: [personAdded(selfOf(account), account)] };
  });
}

/**
 * Whoever proves an address starts afresh, and an account that was only claiming it is removed: signing up with a
 * colleague's address must neither lock them out, nor leave a way in, nor put anything in their account.
 */
export async function evictClaimant(sql: Transaction, email: string) {
  const claimant = await findPerson({ sql }, { email });
  if (!claimant || claimant.emailConfirmed) return { events: [], hints: [] };
  // Nobody can sign up before there is a confirmed account, and the last administrator cannot be removed.
  const heir = only(await selectHeir(sql, claimant.id));
  const outcome = await retire(sql, claimant, { by: SYSTEM, heirId: heir.id });
  // The name may be the colleague's too. No name that can be chosen has a tilde.
  await sql`update person set username = username || '~' || id where id = ${claimant.id}`;
  return outcome;
}

export async function writePerson(
  sql: Transaction,
  { email, username, passwordHash }: NewPerson,
  { isAdmin, emailConfirmed }: Pick<Account, 'isAdmin' | 'emailConfirmed'>,
): Promise<Account> {
  const [account] = await sql<Account[]>`
    insert into person (email, username, is_admin, email_verified) values (${email}, ${username}, ${isAdmin}, ${emailConfirmed})
    on conflict (email) do nothing
    returning ${accountColumns(sql)}`.catch((error) => {
    if (brokenConstraint(error) !== 'person_username_taken') throw error;
    return refuse('taken', `The user name ${username} is taken. Choose another.`);
  });
  if (!account) refuse('taken', `${email} already has an account. Sign in with it, or use another address.`);
  await sql`
    insert into account (user_id, provider_id, account_id, password)
    values (${account.id}, 'credential', ${String(account.id)}, ${passwordHash})`;
  return account;
}

export function selfOf({ id, username }: Account): Actor {
  return { kind: 'person', id, name: username, via: 'session' };
}

export function personAdded(actor: Actor, { id, email, isAdmin }: Account): AuditEvent {
  return { actor, action: 'person.added', detail: { personId: id, email, isAdmin } };
}
