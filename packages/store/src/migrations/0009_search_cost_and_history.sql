-- What a board has spent in its latest month with any cost, kept on its row, where a claim reads it anyway.
alter table board
  add column monthly_cap_micro_usd bigint constraint board_cap_positive check (monthly_cap_micro_usd > 0),
  add column spent_month text,
  add column spent_micro_usd bigint not null default 0;

update board set spent_month = to_char(now() at time zone 'utc', 'YYYY-MM'), spent_micro_usd = spent.micro_usd
from (
  select board_id, least(sum(round((usage ->> 'costUsd')::numeric * 1000000)), 9007199254740991) as micro_usd from post
  where usage ? 'costUsd' and created_at >= date_trunc('month', now(), 'utc')
  group by board_id
) as spent
where id = spent.board_id;

-- By kind of task: when the machine last asked for one, in Unix seconds.
alter table worker_contact add column asked_at jsonb not null default '{}';

create index audit_event_of_board on audit_event (board_id, id) where board_id is not null;
create index task_deploy_history on task (board_id, id) where kind = 'deploy';

-- The tables below are derived from the audit log after the fact, so that claims and posts do not pay for them.
-- They start empty, and a server fills them from the log's first event on.

create table derived_up_to (
  board_id bigint primary key,
  event_id bigint not null
);

-- No key: with this the only index, a search cannot be planned as a walk through all entries.
create table search_entry (
  board_id bigint not null,
  topic_id bigint not null,
  -- Null for the topic's title.
  post_id bigint,
  terms tsvector not null
);
-- Every search reads the whole pending list, so that is kept short.
create index search_entry_by_term on search_entry using gin (terms) with (gin_pending_list_limit = 256);

-- Words arrive split and folded: PostgreSQL's own parser does neither for Cyrillic in a database with no locale.
create function stem_of(word text) returns text language sql stable parallel safe return coalesce(
  (ts_lexize(case when octet_length(word) = length(word) then 'english_stem'::regdictionary else 'russian_stem' end, word))[1],
  word
);

create table task_cost (
  board_id bigint not null,
  -- In UTC, as 2030-01.
  month text not null,
  task_id bigint not null,
  topic_id bigint not null,
  -- Null where the machine reported none.
  cost_usd numeric,
  -- It reported tokens with no cost.
  has_unpriced boolean not null,
  primary key (board_id, month, task_id)
);

create table deploy_run (
  task_id bigint primary key,
  started_at timestamptz not null,
  ended_at timestamptz,
  result_status text
);
