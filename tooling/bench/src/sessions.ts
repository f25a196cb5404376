import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sessionCookie } from '@holdpoint/test-kit';
import type { Product } from './product.ts';

const BOARDS_EACH = 3;

/** The cookies of new people, each on a few of the boards. Signing so many in would meet the rate limit. */
export async function seedSessions({ sql, data }: Product, count: number, boardIds: number[]): Promise<string[]> {
  const sessions = await sql<{ token: string }[]>`
    with people as (
      insert into person (username, email, email_verified, is_admin)
      select 'reader' || n, 'reader' || n || '@example.com', true, false from generate_series(1, ${count}::int) as n
      returning id
    ), members as (
      insert into member (board_id, person_id, role)
      select (${boardIds}::bigint[])[1 + (id + n) % ${boardIds.length}], id, 'member'
      from people, generate_series(1, ${BOARDS_EACH}::int) as n
    )
    insert into session (user_id, token, expires_at, created_at, updated_at)
    select id, md5(gen_random_uuid()::text), now() + interval '30 days', now(), now() from people
    returning token`;
  const secret = (await readFile(join(data, 'secret'), 'utf8')).trim();
  return sessions.map(({ token }) => sessionCookie(secret, token));
}
