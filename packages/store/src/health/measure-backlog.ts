import type { Sql } from '../connection.ts';

/** What waits in one line, over the whole instance. */
export interface Backlog {
  line: 'task' | 'decision' | 'build' | 'delivery';
  kind: string;
  /** `queued` and `running` for tasks and builds; `waiting` for decisions; `due` and `later` for deliveries. */
  state: string;
  count: number;
  oldestSeconds: number;
}

/** Each part reads a partial index of live rows, so history costs it nothing. A line with nothing in it has no row. */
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
    group by line, kind, state`;
}
