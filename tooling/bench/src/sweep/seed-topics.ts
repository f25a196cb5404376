import type { ISql } from 'postgres';

/** Two years of topics in every state, with their posts, tasks and releases. The temporary table `past` outlines them. */
export async function seedTopics(sql: ISql, scale: number): Promise<void> {
  await outline(sql, 100 * scale, 20 * scale);
  await sql`
    insert into topic (id, board_id, title, author_id, status, closed_from, plan_post_id, release_id, last_post_id, created_at, moved_at, updated_at)
    select topic_id, board_id, pg_temp.prose(1), person_id, replace(stage, 'plan_ready', 'discussing'),
      case stage when 'closed' then 'discussing' end, case when stage <> 'discussing' then first_post_id + 1 end,
      release_id, last_post_id, at, at, at
    from past order by topic_id`;
  await sql`
    insert into post (
      id, board_id, topic_id, author_type, author_name, person_id, role, kind, result_status, content, commit_sha, usage,
      quiet, can_approve, worker_id, task_id, claim_token, client_msg_id, digest, created_at
    )
    select id, board_id, topic_id, case when by_machine then 'mai' else 'user' end, coalesce(machine.name, username),
      case when not by_machine then person_id end, machine.role, kind, case kind when 'build_result' then 'success' end,
      pg_temp.prose(floor(40 ^ (random() ^ 3))::int), case kind when 'build_result' then commit_sha end,
      case when by_machine and random() < 0.7 then jsonb_build_object('costUsd', round((random() ^ 3)::numeric, 4)) end,
      false, false, machine.worker_id, task_id, md5(task_id::text), task_id || '/' || id, machine.digest, at
    from past, generate_series(first_post_id, last_post_id) as id,
      lateral (
        select case
          when id = first_post_id + 1 and stage <> 'discussing' then 'plan'
          when id = last_post_id and release_id is not null then 'build_result'
          when id = first_post_id or id % 3 = 0 then 'message' else 'progress' end as kind
      ) as what,
      lateral (select kind <> 'message' as by_machine) as who
      left join lateral (
        select 'box-1' as name, 'developer' as role, past.worker_id, '' as digest,
          first_task_id + (release_id is not null and id > first_post_id + 1)::int as task_id
      ) as machine on by_machine
    order by id`;
  await sql`
    insert into release (id, board_id, topic_id, commit_sha, position, was_live, replaced_id, created_at)
    select release_id, board_id, topic_id, commit_sha, last_post_id, stage = 'deployed',
      case stage when 'deployed' then lag(release_id) over (partition by board_id order by topic_id) end, at
    from past where release_id is not null`;
  await sql`
    insert into task (
      id, board_id, topic_id, kind, status, attempt, approval, holds_slot, outcome_unknown, created_at,
      worker_id, worker_name, claim_token, lease_seconds, lease_until
    )
    select first_task_id + step, board_id, topic_id, kind, status, 1,
      case when kind <> 'reply' then jsonb_build_object(
        'personId', person_id, 'personName', username, 'postId', last_post_id, 'planPostId', first_post_id + 1,
        'releaseId', release_id, 'commitSha', commit_sha, 'isRollback', false, 'affects', '[]'::jsonb
      ) end,
      stage = 'deploying' and kind = 'deploy', false, case status when 'done' then at else now() end, claim.*
    from past, lateral (
      select step, kind, case stage when queued then 'queued' when claimed then 'claimed' else 'done' end as status
      from (values
        (0, 'reply', null, null, true),
        (1, 'develop', 'plan_approved', 'developing', release_id is not null),
        (2, 'deploy', 'deploy_approved', 'deploying', stage in ('deployed', 'deploy_failed'))
      ) as steps (step, kind, queued, claimed, is_done)
      where is_done or stage in (queued, claimed)
    ) as task
    left join lateral (
      select worker_id, 'box-1', md5((first_task_id + step)::text), 3600, now() + interval '1 day'
    ) as claim on status <> 'queued'
    order by 1`;
  await sql`
    update board set live_release_id = release_id, live_task_id = task_id
    from (
      select board_id, max(release_id) as release_id, max(first_task_id) + 2 as task_id from past where stage = 'deployed' group by 1
    ) as live where id = board_id`;
  await sql`select setval('post_id_seq', max(last_post_id)), setval('task_id_seq', max(first_task_id) + 2) from past`;
}

/** The busiest board has two fifths of the topics, the longest thread, and no task for a claim to take. */
async function outline(sql: ISql, count: number, longestThread: number): Promise<void> {
  await sql`
    create temp table past on commit drop as
    with drawn as materialized (
      select n, now() - (1 - n::float / ${count}::int) * interval '2 years' as at, random() as fate,
        case when random() < 0.4 or n = 1 then 0 else floor((select count(*) from boards) * random() ^ 2) end as board,
        case when random() < 0.1 then 0 else floor((select count(*) from people) * random() ^ 2) end as person,
        case n when 1 then ${longestThread}::int else 2 + floor(20 ^ (random() ^ 3))::int end as posts
      from generate_series(1, ${count}::int) as n
    ), staged as (
      select *, case
        when n <= 0.9 * ${count}::int then
          case when fate < 0.7 or n = 1 then 'deployed' when fate < 0.92 then 'closed' when fate < 0.97 then 'discussing' else 'plan_ready' end
        when board > 0 and board::int % 2 = 0 and n = max(n) over (partition by board) then 'deploying'
        else (array['discussing', 'plan_ready', 'dev_done', 'deploy_failed', 'plan_approved', 'developing', 'deploy_approved'])
          [1 + floor(fate * case board when 0 then 4 else 7 end)::int]
        end as stage,
        (select nextval('post_id_seq')) + sum(posts) over (order by n) as last_post_id
      from drawn
    )
    select nextval('topic_id_seq') as topic_id, boards.id as board_id, people.id as person_id, username, stage, at,
      last_post_id - posts + 1 as first_post_id, last_post_id, (select nextval('task_id_seq')) + 3 * n as first_task_id,
      case when stage like 'deploy%' or stage = 'dev_done' then nextval('release_id_seq') end as release_id,
      left(encode(sha256(n::text::bytea), 'hex'), 40) as commit_sha, 'w_' || left(md5(board || '/1'), 20) as worker_id
    from staged join boards on boards.rank = board join people on people.rank = person
    order by n`;
}
