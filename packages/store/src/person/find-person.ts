import { refuse } from '@holdpoint/domain';
import type { Database } from '../commit.ts';
import { only, type Sql } from '../connection.ts';

export interface Account {
  id: number;
  username: string;
  email: string;
  emailConfirmed: boolean;
  isAdmin: boolean;
  twoFactorEnabled: boolean;
  /** The version of the terms that they accepted last. */
  acceptedTerms: string | null;
}

export function accountColumns(sql: Sql) {
  return sql`id, username, email, email_verified as email_confirmed, is_admin, two_factor_enabled, accepted_terms`;
}

type Key = { id: number } | { email: string };

export async function findPerson({ sql }: { sql: Sql }, key: Key): Promise<Account | undefined> {
  const [account] = await sql<Account[]>`select ${accountColumns(sql)} from person where ${matching(sql, key)}`;
  return account;
}

export async function getPerson(sql: Sql, id: number): Promise<Account> {
  return (await findPerson({ sql }, { id })) ?? refuse('not_found', 'There is no such person.');
}

function matching(sql: Sql, key: Key) {
  return 'id' in key ? sql`active_id = ${key.id}` : sql`email = ${key.email}`;
}

/** `ownsAlone` counts the boards that would need another owner. */
export async function listPeople({ sql }: Database): Promise<(Account & { ownsAlone: number })[]> {
  return sql<(Account & { ownsAlone: number })[]>`
    select ${accountColumns(sql)}, coalesce(boards, 0) as owns_alone
    from person left join (
      select person_id, count(*) as boards
      from (select min(person_id) as person_id from member where role = 'owner' group by board_id having count(*) = 1) as lone
      group by person_id
    ) as owned on person_id = id
    where removed_at is null order by lower(username)`;
}

export async function anyoneExists({ sql }: { sql: Sql }): Promise<boolean> {
  return only(await sql<{ exists: boolean }[]>`select exists (select from person)`).exists;
}
