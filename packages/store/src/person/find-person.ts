import type { Database } from '../commit.ts';
import { only, type Sql } from '../connection.ts';

export interface Account {
  id: number;
  username: string;
  email: string;
  emailConfirmed: boolean;
  isAdmin: boolean;
  /** The version of the terms that they accepted last. */
  acceptedTerms: string | null;
}

export function accountColumns(sql: Sql) {
  return sql`id, username, email, email_verified as email_confirmed, is_admin, accepted_terms`;
}

type Key = { id: number } | { email: string } | { apiKeySha256: string };

export async function findPerson({ sql }: Database, key: Key): Promise<Account | undefined> {
  const [account] = await sql<Account[]>`select ${accountColumns(sql)} from person where ${matching(sql, key)}`;
  return account;
}

function matching(sql: Sql, key: Key) {
  if ('id' in key) return sql`id = ${key.id}`;
  if ('email' in key) return sql`email = ${key.email}`;
  return sql`id = (select person_id from api_key where token_sha256 = ${key.apiKeySha256})`;
}

export async function listPeople({ sql }: Database): Promise<Account[]> {
  return sql<Account[]>`select ${accountColumns(sql)} from person order by lower(username)`;
}

export async function anyoneExists({ sql }: { sql: Sql }): Promise<boolean> {
  return only(await sql<{ exists: boolean }[]>`select exists (select from person)`).exists;
}
