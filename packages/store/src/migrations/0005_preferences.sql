-- What a person chose in Settings, and what they tell others of themselves. No row means the defaults.

create table preferences (
  person_id bigint primary key references person on delete cascade,
  -- Only what they changed, so that a later version's defaults reach them for the rest.
  choices jsonb not null constraint preferences_choices_are_an_object check (jsonb_typeof(choices) = 'object')
);

create table profile (
  person_id bigint primary key references person on delete cascade,
  headline text not null,
  collaboration text not null
    constraint profile_collaboration_known check (collaboration in ('unstated', 'open', 'busy', 'closed')),
  skills text[] not null,
  description text not null
);
