import type { ISql } from 'postgres';

const PHRASES = 6000;
const VOCABULARY = 30_000;

/** Its commonest words, and the letters from which the rest are made up. */
const LANGUAGES = [
  { upTo: 0.6, letters: 'etaoinshrd', common: 'the to and of in for test change order page error price login cache' },
  { upTo: 0.85, letters: 'оеаинтсрвл', common: 'и в не на что для заказ корзина цена оплата доставка скидками' },
  { upTo: 0.95, letters: 'enisrätühß', common: 'der die und nicht für Änderung Bestellung Fehler Größe' },
  { upTo: 1, letters: '订单价格页面错误测试', common: '的 了 在 订单 支付' },
];

/** Makes `pg_temp.prose(n)`, which writes n sentences in one language. As in real text, a word's rank divides its frequency. */
export async function seedPhrases(sql: ISql): Promise<void> {
  await sql`
    create temp table phrase on commit drop as
    select n, (
      select string_agg(coalesce(common[rank], translate((rank * 7919 % 999983)::text, '0123456789', letters)), ' ') || '.'
      from (select floor(${VOCABULARY}::float ^ random())::int as rank from generate_series(1, 3 + n % 9)) as words
    ) as text
    from generate_series(1, ${PHRASES}::int) as n, lateral (
      select letters, string_to_array(common, ' ') as common
      from jsonb_to_recordset(${sql.json(LANGUAGES)}) as language ("upTo" float, letters text, common text)
      where n <= "upTo" * ${PHRASES}::int order by "upTo" limit 1
    ) as language`;
  await sql`create index on phrase (n)`;
  await sql.unsafe(`
    create function pg_temp.prose(sentences int) returns text language plpgsql as $$
    declare first int := 1 + floor(random() * (${PHRASES} - sentences));
    begin
      return (select string_agg(text, ' ') from phrase where n >= first and n < first + sentences);
    end $$`);
}
