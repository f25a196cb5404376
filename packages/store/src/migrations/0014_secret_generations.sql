-- Rotating HOLDPOINT_SECRET. A sealed value names the generation of its secret, as `$ba$2$…`, so the database can refuse
-- one from a server that still has an older secret. Those of the first secret, generation 0, have no such prefix.

alter table secret_check add column generation integer not null default 0;

-- Its arguments are the table's sealed columns. It looks at those that the statement changed.
create function refuse_stale_seal() returns trigger language plpgsql as $$
begin
  if exists (
    select from secret_check, unnest(tg_argv) as name, lateral (select to_jsonb(new) ->> name) as sealed (value)
    where value is not null and value is distinct from to_jsonb(old) ->> name
      and coalesce(substring(value from '^\$ba\$(\d+)\$')::integer, 0) <> generation
  ) then
    -- In the class of a shutdown, so that the caller is told to try again.
    raise 'The secret has been rotated, and this server still has the old one.' using errcode = '57H01';
  end if;
  return null;
end
$$;

-- A board's row is written whole, and often, so the function is spared unless the token changes.
create trigger board_sealed after insert on board
  for each row when (new.repo_token is not null) execute function refuse_stale_seal('repo_token');
create trigger board_resealed after update on board
  for each row when (old.repo_token is distinct from new.repo_token) execute function refuse_stale_seal('repo_token');

create trigger ai_settings_sealed after insert or update of sealed_token on ai_settings
  for each row execute function refuse_stale_seal('sealed_token');
create trigger webhook_sealed after insert or update of sealed_url, sealed_secret on webhook
  for each row execute function refuse_stale_seal('sealed_url', 'sealed_secret');
create trigger two_factor_sealed after insert or update of secret, backup_codes on two_factor
  for each row execute function refuse_stale_seal('secret', 'backup_codes');
