-- A build that compiled has the fingerprint of what it was made from. One that was answered from it shares its files.
-- Builds from before this migration have neither, so they answer nothing.
alter table build
  add column fingerprint text,
  add column reused_from bigint references build,
  add constraint build_reuses_only_success check (num_nonnulls(fingerprint, reused_from) <= (status = 'succeeded')::int);
create index build_by_fingerprint on build (owner_id, fingerprint) where fingerprint is not null;

-- What the compiler has printed so far. The row goes when the build finishes, and the log becomes one of its files.
create table live_log (
  build_id bigint primary key references build,
  owner_id bigint not null,
  lease_token text not null,
  text text not null
);
