import type { ISql } from 'postgres';

/** What the topics in `past` would have left behind: audit events, deliveries and read marks. */
export async function seedTraces(sql: ISql): Promise<void> {
  await sql`
    insert into audit_event (at, board_id, topic_id, action, actor, detail)
    select at, board_id, topic_id, action,
      case when by_person then jsonb_build_object('kind', 'person', 'id', person_id, 'name', username, 'via', 'session')
        else jsonb_build_object('kind', 'worker', 'id', worker_id, 'name', 'box-1') end,
      detail
    from past, lateral (
      select case id when first_post_id then 'topic.opened' else 'topic.posted' end as action,
        author_type = 'user' as by_person, jsonb_build_object('postId', id) as detail
      from post where post.topic_id = past.topic_id
      union all
      select case kind when 'develop' then 'topic.plan_approved' else 'topic.deploy_approved' end, true, jsonb_build_object('taskId', id)
      from task where id between first_task_id + 1 and first_task_id + 2
      union all
      select action, false, jsonb_build_object('taskId', id, 'kind', kind, 'resultStatus', 'success')
      from task, unnest(array['task.claimed', 'task.finished']) as action
      where id between first_task_id and first_task_id + 2 and status = 'done'
    ) as event`;
  await sql`
    insert into delivery (webhook_id, type, kind, at, board_id, topic_id, status, attempts)
    select webhook.id, 'plan.waiting', 'plan', now(), board_id, topic_id, case when random() < 0.03 then 'failed' else 'delivered' end, 1
    from past join webhook using (board_id) order by topic_id`;
  await sql`
    insert into read_position (person_id, topic_id, post_id)
    select reader, topic_id, last_post_id from past, unnest(array[person_id, (select id from people where rank = 0)]) as reader
    where random() < 0.8 on conflict do nothing`;
}
