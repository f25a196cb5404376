import type { Query, Sql } from '../../connection.ts';
import type { TopicEvent } from './topic-event.ts';

/** When each deploy was claimed, and when and how its machine said that it ended, in time or late. */
export function recordDeployRuns(sql: Sql, events: readonly TopicEvent[]): Query[] {
  const idsOf = (...actions: string[]) => events.filter(({ action }) => actions.includes(action)).map(({ id }) => id);
  return [
    sql`
      insert into deploy_run (task_id, started_at)
      select (detail ->> 'taskId')::bigint, at from audit_event
      where id = any(${idsOf('task.claimed')}) and detail ->> 'kind' = 'deploy'`,
    sql`
      update deploy_run set ended_at = at, result_status = detail ->> 'resultStatus' from audit_event
      where id = any(${idsOf('task.finished', 'topic.late_result')}) and task_id = (detail ->> 'taskId')::bigint`,
  ];
}
