-- Generations that the provider may have billed the operator for, and that cost the person nothing.
create table flux_write_off (
  owner_id bigint not null references flux_account,
  at timestamptz not null
);
create index flux_write_off_by_owner on flux_write_off (owner_id, at);
