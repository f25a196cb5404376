import { createHmac } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Vault } from '@holdpoint/api';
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
  const key = new Vault((await readFile(join(data, 'secret'), 'utf8')).trim()).keyFor('cookies');
  return sessions.map(({ token }) => {
    const signature = createHmac('sha256', key).update(token).digest('base64');
    return `holdpoint.session_token=${encodeURIComponent(`${token}.${signature}`)}`;
  });
}
