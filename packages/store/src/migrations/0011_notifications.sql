-- Who listens, and the outbox of what they are to be told.

create table webhook (
  id bigint generated always as identity primary key,
  board_id bigint not null references board,
  name text not null,
  format text not null constraint webhook_format_known check (format in ('json', 'slack', 'discord', 'ntfy')),
  kinds text[] not null constraint webhook_kinds_known check (kinds <@ array['plan', 'deploy', 'failure', 'machine', 'deployed']),
  sealed_url text not null,
  sealed_secret text not null,
  -- Where its owner reached Holdpoint: for links, on an instance that has not been told its address.
  origin text not null,
  added_by bigint not null references person,
  -- Its receiver said that it is gone.
  is_off boolean not null default false,
  created_at timestamptz not null default now()
);
create index webhook_by_board on webhook (board_id);

-- No row means no mail.
create table mail_choice (
  person_id bigint primary key references person,
  kinds text[] not null constraint mail_choice_kinds_known check (kinds <@ array['plan', 'deploy', 'failure', 'machine', 'request'])
);

-- One notice for one receiver. It names rows and holds no text, so it is cheap to write, and worded when it is sent.
create table delivery (
  id bigint generated always as identity primary key,
  -- What a receiver knows it by, the same on every attempt.
  message_id uuid not null default gen_random_uuid(),
  webhook_id bigint references webhook on delete cascade,
  person_id bigint,
  type text not null,
  kind text not null,
  at timestamptz not null,
  board_id bigint,
  topic_id bigint,
  post_id bigint,
  task_id bigint,
  worker_id text,
  owner_id bigint,
  request_id bigint,
  status text not null default 'pending'
    constraint delivery_status_known check (status in ('pending', 'delivered', 'failed', 'skipped')),
  attempts integer not null default 0,
  -- While an attempt runs, this is the end of its lease.
  due_at timestamptz not null default now(),
  -- Until due_at, its receiver is sent nothing else: an attempt is running, or the receiver asked for a pause.
  holds_receiver boolean not null default false,
  problem text,
  constraint delivery_has_one_receiver check (num_nonnulls(webhook_id, person_id) = 1)
);
create index delivery_pending on delivery (webhook_id, person_id) where status = 'pending';
create index delivery_by_webhook on delivery (webhook_id, id);
