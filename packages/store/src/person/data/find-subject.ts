import type { Database } from '../../commit.ts';

/** Anyone who has not been deleted. A removed person has no address, so only their user name finds them. */
export async function findSubject({ sql }: Database, key: { email: string } | { username: string }) {
  const [person] = await sql<{ id: number; username: string; email: string | null }[]>`
    select id, username, email from person
    where deleted_at is null and ${'email' in key ? sql`email = ${key.email}` : sql`lower(username) = lower(${key.username})`}`;
  return person;
}

export async function findPasswordHash({ sql }: Database, personId: number): Promise<string | undefined> {
  const [account] = await sql<{ password: string }[]>`
    select password from account where user_id = ${personId} and provider_id = 'credential'`;
  return account?.password;
}
