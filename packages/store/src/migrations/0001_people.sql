-- People, how they sign in, and the audit log.
-- person, session, account, verification and rate_limit have the columns that Better Auth expects.

create table person (
  id bigint generated always as identity primary key,
  username text not null,
  email text not null constraint person_email_taken unique,
  email_verified boolean not null,
  image text,
  is_admin boolean not null,
  -- The version of the terms that they accepted last.
  accepted_terms text,
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now(),
  constraint person_email_is_lower_case check (email = lower(email collate "C"))
);
create unique index person_username_taken on person (lower(username));

create table session (
  id bigint generated always as identity primary key,
  user_id bigint not null references person on delete cascade,
  token text not null constraint session_token_taken unique,
  ip_address text,
  user_agent text,
  expires_at timestamptz not null,
  created_at timestamptz not null,
  updated_at timestamptz not null
);
create index session_by_person on session (user_id);

create table account (
  id bigint generated always as identity primary key,
  user_id bigint not null references person on delete cascade,
  provider_id text not null,
  account_id text not null,
  password text,
  access_token text,
  refresh_token text,
  id_token text,
  access_token_expires_at timestamptz,
  refresh_token_expires_at timestamptz,
  scope text,
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now(),
  constraint account_one_per_provider unique (user_id, provider_id)
);

create table verification (
  id bigint generated always as identity primary key,
  identifier text not null,
  value text not null,
  expires_at timestamptz not null,
  created_at timestamptz not null,
  updated_at timestamptz not null
);
create index verification_by_identifier on verification (identifier);

create table rate_limit (
  id bigint generated always as identity primary key,
  key text not null constraint rate_limit_key_taken unique,
  count integer not null,
  last_request bigint not null
);

create table invitation (
  id bigint generated always as identity primary key,
  token_sha256 text not null constraint invitation_token_taken unique,
  -- Both are null for a set-up link, which works only while nobody has an account.
  email text,
  invited_by bigint references person,
  is_admin boolean not null,
  expires_at timestamptz not null,
  constraint invitation_is_personal_or_set_up check ((email is null) = (invited_by is null))
);

create table api_key (
  id bigint generated always as identity primary key,
  person_id bigint not null references person on delete cascade,
  name text not null,
  token_sha256 text not null constraint api_key_token_taken unique,
  -- The key's last characters, by which its owner can tell it from their others.
  ending text not null,
  created_at timestamptz not null default now()
);
create index api_key_by_person on api_key (person_id);

-- Lets a server notice that its HOLDPOINT_SECRET is not the one that this data was encrypted under.
create table secret_check (
  fingerprint text not null
);
create unique index secret_check_has_one_row on secret_check ((true));

-- No foreign keys: an event outlives whatever it names.
create table audit_event (
  id bigint generated always as identity primary key,
  at timestamptz not null default clock_timestamp(),
  board_id bigint,
  topic_id bigint,
  action text not null,
  actor jsonb not null,
  detail jsonb not null
);
