import type { ISql } from 'postgres';

/** What was made through the product, and gets the largest share of all that is seeded. */
export interface Anchor {
  personId: number;
  boardId: number;
  webhookId: number;
}

/** People, boards, and what belongs to each. The temporary tables `people` and `boards` rank them, busiest first, from 0. */
export async function seedTeam(sql: ISql, { personId, boardId, webhookId }: Anchor, scale: number): Promise<void> {
  const [people, boards] = [10 * scale, 3 * scale];
  await sql`
    insert into person (username, email, email_verified, is_admin)
    select 'person' || n, 'person' || n || '@example.com', true, false from generate_series(2, ${people}::int) as n`;
  await sql`
    insert into board (name, status, repo_may_be_local, repo_verified, default_branch, needs_second_person, created_at)
    select pg_temp.prose(1), 'active', false, false, 'main', n % 5 = 3, now() - interval '2 years'
    from generate_series(2, ${boards}::int) as n`;
  await sql`
    create temp table people on commit drop as
    select row_number() over (order by id <> ${personId}, id)::int - 1 as rank, id, username from person`;
  await sql`
    create temp table boards on commit drop as
    select row_number() over (order by id <> ${boardId}, id)::int - 1 as rank, id from board`;

  // The anchor's person is on a fifth of the boards, and a fifth of all people are on the anchor's board.
  await sql`
    insert into member (board_id, person_id, role)
    select boards.id, people.id, role from (
      select rank as board, 1 + rank % (${people}::int - 1) as person, 'owner' as role from boards
      union all select rank, 0, 'approver' from boards where rank % 5 = 3 or rank = 1
      union all select 0, rank, 'member' from people where rank % 5 = 2
      union all
      select floor(${boards}::int * random() ^ 2), rank, (array['viewer', 'member', 'approver'])[1 + n % 3]
      from people, generate_series(1, 3) as n
    ) as seat join boards on boards.rank = board join people on people.rank = person
    on conflict do nothing`;
  await sql`
    with machines as (
      insert into worker (id, board_id, name, os, arch, secret_sha256, verification_code, status, kinds, created_at)
      select 'w_' || left(md5(rank || '/' || n), 20), id, 'box-' || n, 'linux', 'x64', md5(random()::text), '',
        case when n % 3 = 0 then 'revoked' else 'approved' end, '{reply,develop,deploy}', now() - interval '1 year'
      from boards, generate_series(1, 1 + ${scale}::int / (2 + rank)) as n
      returning id
    )
    insert into worker_contact (worker_id, seen_at) select id, now() - random() ^ 4 * interval '30 days' from machines`;
  await sql`
    insert into webhook (board_id, name, format, kinds, sealed_url, sealed_secret, origin, added_by)
    select board.id, name, format, kinds, sealed_url, sealed_secret, origin, people.id
    from webhook, boards as board join people using (rank) where webhook.id = ${webhookId} and rank > 0`;

  await sql`
    insert into session (user_id, token, expires_at, created_at, updated_at)
    select id, md5(random()::text), now() + interval '30 days', now(), now() from people, generate_series(0, rank % 4)`;
  await sql`
    insert into api_key (person_id, name, token_sha256, ending)
    select id, 'CI', md5(random()::text), 'abcd' from people where rank % 3 = 1`;
  await sql`
    insert into invitation (token_sha256, email, invited_by, is_admin, expires_at)
    select md5(random()::text), 'invited' || rank || '@example.com', ${personId}, false, now() + interval '7 days'
    from people where rank % 10 = 0`;
  await sql`insert into flux_account (owner_id, balance) select id, 1000000 from people`;
  await sql`
    insert into flux_entry (owner_id, kind, credits, balance, tokens, is_estimate, note, at)
    select id, 'generation', -credits, 1000000, credits * 1000, false, '', now() - make_interval(mins => ${100 * scale}::int - n)
    from (
      select n, floor(${people}::int * random() ^ 4) as rank, 1 + floor(random() * 9) as credits
      from generate_series(1, ${100 * scale}::int) as n
    ) as spent join people using (rank) order by n`;
}
