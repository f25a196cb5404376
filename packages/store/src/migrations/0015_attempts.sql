-- What strangers may try only so often: sign-ups, requests for a reset link, and passwords.

create table attempt (
  -- A hash of what is tried, and from which network.
  key text primary key,
  -- When all that was spent will have come back. After that the row says nothing.
  whole_at timestamptz not null
);
create index attempt_by_age on attempt (whole_at);
