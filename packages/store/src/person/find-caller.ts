import type { Database } from '../commit.ts';
import { plannedOnce } from '../planned-once.ts';
import { inOrder } from '../together.ts';
import { type Account, accountColumns } from './find-person.ts';

export async function findKeyHolders({ sql }: Database, hashes: readonly string[]): Promise<(Account | undefined)[]> {
  const rows = await sql<(Account & { key: string })[]>`
    select key, ${accountColumns(sql)}
    from unnest(${plannedOnce(sql, hashes, 'text')}) as key,
      lateral (select * from person where id = (select person_id from api_key where token_sha256 = key) limit 1) as holder`;
  return inOrder(hashes, rows);
}

/** Only for sessions that were made or renewed within a day. An older one is for Better Auth to look at and renew. */
export async function findSessionHolders(
  { sql }: Database,
  tokens: readonly string[],
): Promise<(Account | undefined)[]> {
  const rows = await sql<(Account & { key: string })[]>`
    select key, ${accountColumns(sql)}
    from unnest(${plannedOnce(sql, tokens, 'text')}) as key, lateral (
      select * from person where id = (
        select user_id from session where token = key and expires_at > now() and updated_at > now() - interval '1 day'
      ) limit 1
    ) as holder`;
  return inOrder(tokens, rows);
}
