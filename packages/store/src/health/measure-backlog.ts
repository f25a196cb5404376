import type { Sql } from '../connection.ts';

/** What waits in one line, over the whole instance. */
export interface Backlog {
  line: 'task' | 'decision' | 'build' | 'delivery' | 'audit';
  kind: string;
  /** `queued` and `running` for tasks and builds; `waiting` for decisions; `due` and `later` for deliveries;
   * `unsealed` for the audit log. */
  state: string;
  count: number;
  oldestSeconds: number;
}

/** Each part reads only live rows, by an index, so history costs it nothing. A line with nothing in it has no row. */
export function measureBacklog({ sql }: { sql: Sql }): Promise<Backlog[]> {
  return sql<Backlog[]>`
    select line, kind, state, count(*), greatest(extract(epoch from now() - min(since)), 0)::float8 as oldest_seconds
    from (
      select 'task', kind, 'queued', created_at from task where status = 'queued'
      union all
      select 'task', kind, 'running', created_at from task where status = 'claimed'
      union all
      select 'decision', case status when 'discussing' then 'plan' when 'dev_done' then 'deploy' else 'failure' end,
        'waiting', moved_at
      from topic where status in ('dev_done', 'deploy_failed') or (status = 'discussing' and plan_post_id is not null)
      union all
      select 'decision', 'machine', 'waiting', created_at from worker where status = 'pending'
      union all
      select 'decision', 'request', 'waiting', created_at from request where status = 'pending_user_confirmation'
      union all
      select 'build', 'firmware', status, created_at from build where status in ('queued', 'running')
      union all
      select 'delivery', case when webhook_id is null then 'mail' else 'webhook' end,
        case when due_at <= now() then 'due' else 'later' end, case when due_at <= now() then due_at else at end
      from delivery where status = 'pending'
    ) as item (line, kind, state, since)
    group by line, kind, state
    union all
    -- By their ids, since after an upgrade there may be millions to count.
    select 'audit', 'event', 'unsealed', (select max(id) from audit_event) - id + 1, extract(epoch from now() - at)::float8
    from (
      select id, at from audit_event
      where id > coalesce((select last_event_id from audit_seal order by number desc limit 1), 0)
      order by id limit 1
    ) as oldest`;
}
