-- How far a person has read a thread. A topic is unread for them if it has no row here, or a later last_post_id.
create table read_position (
  person_id bigint not null references person,
  topic_id bigint not null references topic,
  post_id bigint not null,
  -- The last plan that they saw, and the one that they had seen before it: what a revised plan is compared with.
  plan_post_id bigint,
  earlier_plan_post_id bigint,
  primary key (person_id, topic_id),
  constraint read_position_plans_in_order check (earlier_plan_post_id < plan_post_id)
);

-- Nobody comes back from an upgrade to find all of their history unread. No plan counts as read, since that lets one approve it.
insert into read_position (person_id, topic_id, post_id)
select person_id, topic.id, last_post_id from member join topic using (board_id);
