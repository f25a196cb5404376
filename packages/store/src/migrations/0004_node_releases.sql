-- The releases of mai_node that machines install. The key that signed one is never here.

create table node_release (
  id bigint generated always as identity primary key,
  version text not null,
  -- By the operator, under a key that they keep. Otherwise by a starting server, under one that it threw away.
  is_published boolean not null,
  public_key text not null,
  manifests jsonb not null,
  sha256 text not null,
  archive bytea not null,
  offered_at timestamptz not null default now()
);
create unique index node_release_signed_once on node_release (sha256, version) where not is_published;
