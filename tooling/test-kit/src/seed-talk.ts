import type { Sql } from 'postgres';

const WORDS =
  `the to and of in for that with on when should this is not page user test change order cart price checkout button error
  login payment invoice export search mobile layout cache timeout retry migration index webhook discount coupon shipping address
  currency refund session upload thumbnail pagination validation locale rounding deadlock и в не на что для заказ заказа заказов
  корзина корзине цена цены оплата оплаты доставка доставки скидка скидки кнопка ошибка ошибки страница проверить исправить`.split(
    /\s+/,
  );

/**
 * Gives each of a board's seeded topics a title and three posts of its own, in English and Russian: a few words are
 * everywhere, and most are rare. Every seeded post then gets the audit event from which the server indexes it.
 */
export async function seedTalk(sql: Sql, boardId: number, authorId: number): Promise<void> {
  const text = (least: number, most: number) => sql`(
    select string_agg(case when random() < 0.1 then 'item' || to_hex((random() * 200000)::int)
      else (${WORDS}::text[])[1 + floor(${WORDS.length}::int * random() ^ 2)::int] end, ' ')
    from generate_series(1, ${least}::int + (topic.id * 7919 % ${most - least}::int)::int)
  )`;
  const isSeeded = sql`topic.board_id = ${boardId} and topic.status = 'deployed'`;
  await sql.begin((sql) => [
    sql`select setseed(0.7)`,
    sql`update topic set title = title || ': ' || ${text(3, 9)} where ${isSeeded}`,
    sql`
      insert into post (board_id, topic_id, author_type, author_name, person_id, kind, content, quiet, can_approve, created_at)
      select board_id, id, 'user', 'olga', ${authorId}, 'message', ${text(10, 120)}, true, false, created_at
      from topic, generate_series(1, 3) where ${isSeeded}`,
    sql`update topic set last_post_id = (select max(id) from post where topic_id = topic.id) where ${isSeeded}`,
    sql`
      insert into audit_event (board_id, topic_id, action, actor, detail)
      select board_id, topic_id, case author_type when 'system' then 'topic.opened' else 'topic.posted' end,
        '{"kind": "system"}', jsonb_build_object('postId', id)
      from post where board_id = ${boardId} and (worker_id = 'seeded' or topic_id in (select id from topic where ${isSeeded}))
      order by id`,
  ]);
}
