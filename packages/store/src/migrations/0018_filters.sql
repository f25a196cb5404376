-- Without these, a filter that few rows pass reads all of a board's history.
create index audit_event_of_topic on audit_event (topic_id, id) where topic_id is not null;
create index audit_event_by_actor on audit_event (lower(actor ->> 'name'), board_id, id) where board_id is not null;
create index audit_event_of_settings on audit_event (board_id, id)
  where board_id is not null and action not like 'topic.%' and action not like 'task.%';
create index topic_by_author on topic (author_id, board_id, status, created_at, id);

-- Deleting a person erases their address from these.
create index audit_event_with_address on audit_event (id) where detail ? 'email';

-- A common word is on every board, and a search should read the entries of its own boards alone.
create index search_entry_by_board on search_entry (board_id);
