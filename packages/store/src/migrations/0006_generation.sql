-- Generating MML: each person's provider, and the Flux that pays for the instance's own.

create table ai_settings (
  owner_id bigint primary key references person,
  mode text not null constraint ai_mode_known check (mode in ('forge', 'token')),
  provider text,
  model text,
  base_url text,
  sealed_token text,
  constraint ai_provider_whole check (num_nulls(provider, model, base_url) in (0, 3)),
  constraint ai_token_has_address check (sealed_token is null or base_url is not null)
);

-- The sums of a person's entries and of their reservations.
create table flux_account (
  owner_id bigint primary key references person,
  balance bigint not null default 0 constraint flux_never_below_zero check (balance >= 0),
  reserved bigint not null default 0,
  constraint flux_reserves_only_what_it_has check (reserved between 0 and balance)
);

create table flux_entry (
  id bigint generated always as identity primary key,
  owner_id bigint not null references flux_account,
  kind text not null constraint flux_entry_kind_known check (kind in ('grant', 'generation')),
  credits bigint not null,
  balance bigint not null,
  tokens bigint,
  is_estimate boolean not null,
  granted_by bigint references person,
  note text not null,
  at timestamptz not null,
  constraint flux_generation_is_not_free check (kind = 'grant' or credits < 0)
);
create index flux_entry_by_owner on flux_entry (owner_id, id);

-- Only those that are open.
create table flux_reservation (
  id text primary key,
  owner_id bigint not null references flux_account,
  credits bigint not null constraint flux_reservation_holds_something check (credits > 0),
  expires_at timestamptz not null
);
create index flux_reservation_by_owner on flux_reservation (owner_id);
