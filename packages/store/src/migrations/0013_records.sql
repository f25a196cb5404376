-- The chain that seals the audit log, what pruning leaves behind, and deleting a person. Writing an event costs what it did.

-- A seal covers the events after the previous seal's last, up to its own. Seals outlive their events.
create table audit_seal (
  number bigint primary key,
  last_event_id bigint not null,
  event_count integer not null,
  newest_at timestamptz not null,
  -- Of its events.
  digest text not null,
  -- The events of all seals up to this number have been pruned.
  pruned_through bigint not null,
  -- Earlier events whose mail address was erased when this seal was made.
  erased bigint[] not null,
  sealed_at timestamptz not null,
  -- Of all the above, and the previous seal's hash.
  hash text not null,
  -- Each event's id and checksum. They prove nothing, and only tell which event broke a digest.
  checksums bytea not null
);

-- An event's mail address enters the digest as a salted hash. Erasing the address drops the salt and keeps that hash.
create table audit_address (
  event_id bigint primary key,
  salt text,
  hash text,
  erased_in bigint,
  constraint audit_address_salted_or_erased check (num_nonnulls(hash, erased_in) = case when salt is null then 2 else 0 end)
);

create table pruned_thread (
  topic_id bigint primary key references topic,
  post_count bigint not null,
  -- The topic's last post when nothing was left to prune. Null while something is.
  done_at_post_id bigint
);

-- What pruned posts reported to have spent, so that the cost shown with a release never changes.
create table pruned_usage (
  topic_id bigint not null references topic,
  post_id bigint not null,
  task_id bigint not null,
  usage jsonb,
  primary key (topic_id, post_id)
);

-- Partial, so that a search cannot be planned on it.
create index search_entry_by_post on search_entry (post_id) where post_id is not null;

-- Deleting a row checks what refers to it.
create index build_by_original on build (reused_from) where reused_from is not null;
create index request_by_project on request (project_id) where project_id is not null;

-- As with active_id: a person's own data names their kept_id, so that no request in flight can add any after a deletion.
alter table person
  add column deleted_at timestamptz,
  add column kept_id bigint generated always as (case when deleted_at is null then id end) stored
    constraint person_kept_id_taken unique,
  add constraint person_deleted_is_removed check (deleted_at is null or removed_at is not null);

alter table agent drop constraint agent_owner_id_fkey,
  add constraint agent_of_kept_person foreign key (owner_id) references person (kept_id);
alter table project drop constraint project_owner_id_fkey,
  add constraint project_of_kept_person foreign key (owner_id) references person (kept_id);
alter table preferences drop constraint preferences_person_id_fkey,
  add constraint preferences_of_kept_person foreign key (person_id) references person (kept_id) on delete cascade;
alter table profile drop constraint profile_person_id_fkey,
  add constraint profile_of_kept_person foreign key (person_id) references person (kept_id) on delete cascade;
alter table ai_settings drop constraint ai_settings_owner_id_fkey,
  add constraint ai_settings_of_kept_person foreign key (owner_id) references person (kept_id);
alter table flux_account drop constraint flux_account_owner_id_fkey,
  add constraint flux_account_of_kept_person foreign key (owner_id) references person (kept_id);
alter table mail_choice drop constraint mail_choice_person_id_fkey,
  add constraint mail_choice_of_kept_person foreign key (person_id) references person (kept_id);
alter table read_position drop constraint read_position_person_id_fkey,
  add constraint read_position_of_kept_person foreign key (person_id) references person (kept_id);
