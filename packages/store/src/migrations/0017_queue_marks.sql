-- No queued task of this board and kind has a lower id. Claims start here, and skip the entries of tasks that have left.
create table queue_mark (
  board_id bigint not null,
  kind text not null,
  from_task_id bigint not null,
  primary key (board_id, kind)
);

-- A new task has the highest id of its board, so only one that joins the queue later can lie below the mark.
create function lower_queue_mark() returns trigger language plpgsql as $$
begin
  update queue_mark set from_task_id = new.id where board_id = new.board_id and kind = new.kind and from_task_id > new.id;
  return null;
end $$;
create trigger task_joins_queue after update of status on task
  for each row when (new.status = 'queued' and old.status <> 'queued') execute function lower_queue_mark();

-- By id + 0, which only this index has: ordered by the id itself, the planner would walk the key's finished tasks.
drop index task_queue;
create index task_queue on task (board_id, kind, (id + 0)) where status = 'queued';

drop index task_claimed;
create index task_claimed on task (worker_id, client_claim_id) where status = 'claimed';
