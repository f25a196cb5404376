-- Removing people, the second factor, and the rule that a deploy needs a second person.

-- A removed person's row stays, for their topics to name. Their address is free again.
alter table person
  add column two_factor_enabled boolean not null default false,
  add column removed_at timestamptz,
  add column active_id bigint generated always as (case when removed_at is null then id end) stored
    constraint person_active_id_taken unique,
  alter column email drop not null,
  add constraint person_removed_has_no_address check ((email is null) = (removed_at is not null)),
  add constraint person_removed_is_no_admin check (removed_at is null or not is_admin);

-- Whatever lets someone in names their active_id, so that not even a request in flight can give it to a removed person.
alter table session drop constraint session_user_id_fkey,
  add constraint session_of_active_person foreign key (user_id) references person (active_id) on delete cascade;
alter table account drop constraint account_user_id_fkey,
  add constraint account_of_active_person foreign key (user_id) references person (active_id) on delete cascade,
  add constraint account_has_one_person unique (provider_id, account_id);
alter table api_key drop constraint api_key_person_id_fkey,
  add constraint api_key_of_active_person foreign key (person_id) references person (active_id) on delete cascade;
alter table invitation drop constraint invitation_invited_by_fkey,
  add constraint invitation_by_active_person foreign key (invited_by) references person (active_id);
alter table member drop constraint member_person_id_fkey,
  add constraint member_is_active_person foreign key (person_id) references person (active_id);

-- The columns that Better Auth expects. It encrypts the secret and the codes.
create table two_factor (
  id bigint generated always as identity primary key,
  user_id bigint not null references person (active_id) on delete cascade constraint two_factor_one_per_person unique,
  secret text not null,
  backup_codes text not null,
  verified boolean not null,
  failed_verification_count integer not null default 0,
  locked_until timestamptz
);

-- Codes that were entered lately, so that each works once.
create table spent_code (
  person_id bigint not null references person on delete cascade,
  code text not null,
  at timestamptz not null default now(),
  primary key (person_id, code)
);

alter table board add column needs_second_person boolean not null default false;
