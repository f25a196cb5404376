-- A server behind a pooler cannot LISTEN, so the others leave their hints in its mailbox. Hints may be lost, so these
-- tables are not logged: writing them waits for no disk or standby, and a crash or a promotion empties them.
create unlogged table hint_mailbox (
  id uuid primary key,
  expires_at timestamptz not null
);

create unlogged table unread_hint (
  mailbox_id uuid not null,
  payload text not null
);
create index unread_hint_by_mailbox on unread_hint (mailbox_id);

-- Lets a person repeat a topic or a post whose answer was lost. No foreign keys: a row is of use for a day, and then goes.
create table idempotency_key (
  board_id bigint not null,
  person_id bigint not null,
  key text not null,
  -- Equal for equal calls.
  digest text not null,
  -- The topic or post that the call made.
  made_id bigint not null,
  created_at timestamptz not null default now(),
  primary key (board_id, person_id, key)
);
create index idempotency_key_by_age on idempotency_key (board_id, created_at);
