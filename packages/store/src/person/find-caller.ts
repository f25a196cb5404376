import type { Database } from '../commit.ts';
import { plannedOnce } from '../planned-once.ts';
import { inOrder } from '../together.ts';
import { type Account, accountColumns } from './find-person.ts';

export async function findKeyHolders({ sql }: Database, hashes: readonly string[]): Promise<(Account | undefined)[]> {
  const rows = await sql<(Account & { key: string })[]>`
    select token_sha256 as key, account.*
    from api_key, lateral (select ${accountColumns(sql)} from person where id = api_key.person_id) as account
    where token_sha256 = any(${plannedOnce(sql, hashes, 'text')})`;
  return inOrder(hashes, rows);
}

/** Only for sessions that were made or renewed within a day. An older one is for Better Auth to look at and renew. */
export async function findSessionHolders(
  { sql }: Database,
  tokens: readonly string[],
): Promise<(Account | undefined)[]> {
  const rows = await sql<(Account & { key: string })[]>`
    select token as key, account.*
    from session, lateral (select ${accountColumns(sql)} from person where id = session.user_id) as account
    where token = any(${plannedOnce(sql, tokens, 'text')}) and expires_at > now() and updated_at > now() - interval '1 day'`;
  return inOrder(tokens, rows);
}
