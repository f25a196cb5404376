import type { Sql } from 'postgres';

// Rows written straight to the tables, for sizes that would take minutes to reach through the product.

/** Adds progress posts of a few lines each to a thread. */
export async function seedPosts(sql: Sql, topicId: number, count: number): Promise<void> {
  await sql`
    with added as (
      insert into post (
        board_id, topic_id, author_type, author_name, role, kind, content, quiet, can_approve,
        worker_id, task_id, claim_token, client_msg_id, digest, created_at
      )
      select
        board_id, id, 'mai', 'build-box', 'developer', 'progress',
        'Step ' || n || ': ' || repeat('ran the checks and read their output. ', 1 + n % 9), false, false,
        'seeded', 0, gen_random_uuid(), n, '', now()
      from topic, generate_series(1, ${count}::int) as n where id = ${topicId}
      returning id
    )
    update topic set last_post_id = (select max(id) from added) where id = ${topicId}`;
}

/** Gives a board with no release yet a past: topics that were each answered, released and deployed in turn. */
export async function seedHistory(sql: Sql, boardId: number, authorId: number, count: number): Promise<void> {
  await sql`
    with past as materialized (
      select n, nextval('topic_id_seq') as topic_id, nextval('post_id_seq') as post_id,
        nextval('release_id_seq') as release_id, nextval('task_id_seq') as task_id, now() - make_interval(mins => ${count}::int - n) as at
      from generate_series(1, ${count}::int) as n
    ), topics as (
      insert into topic (id, board_id, title, author_id, status, release_id, last_post_id, created_at, moved_at, updated_at)
      select topic_id, ${boardId}, 'Change ' || n, ${authorId}, 'deployed', release_id, post_id, at, at, at from past
    ), posts as (
      insert into post (id, board_id, topic_id, author_type, kind, content, quiet, can_approve, created_at)
      select post_id, ${boardId}, topic_id, 'system', 'message', 'Deployed.', false, false, at from past
    ), releases as (
      insert into release (id, board_id, topic_id, commit_sha, position, was_live, replaced_id, created_at)
      select release_id, ${boardId}, topic_id, lpad(to_hex(n), 40, '0'), post_id, true, lag(release_id) over (order by n), at
      from past
    ), tasks as (
      insert into task (id, board_id, topic_id, kind, status, attempt, holds_slot, outcome_unknown, created_at)
      select task_id, ${boardId}, topic_id, 'reply', 'done', 1, false, false, at from past
    )
    update board set (live_release_id, live_task_id) = (select max(release_id), max(task_id) from past) where id = ${boardId}`;
}
