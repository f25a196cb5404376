import type { Query, Sql } from '../../connection.ts';
import { postsOf, type TopicEvent } from './topic-event.ts';

/** A worker may report any number, and sums of them must still fit a float. */
const MOST_USD = 1e10;

/** A reply or development costs something whether or not it says so. A deploy is a script, unless it reports otherwise. */
export function addTaskCosts(sql: Sql, events: readonly TopicEvent[]): Query {
  return sql`
    insert into task_cost as known (board_id, month, task_id, topic_id, cost_usd, has_unpriced)
    select board_id, to_char(created_at at time zone 'utc', 'YYYY-MM'), task_id, topic_id,
      sum(least((usage ->> 'costUsd')::numeric, ${MOST_USD})) filter (where usage ? 'costUsd'),
      bool_or((usage ?| array['inputTokens', 'outputTokens'] and not usage ? 'costUsd') is true)
    from ${postsOf(sql, events)}
    where task_id is not null and (usage is not null or (select kind from task where id = task_id) <> 'deploy')
    group by 1, 2, 3, 4
    on conflict (board_id, month, task_id) do update set
      cost_usd = coalesce(known.cost_usd + excluded.cost_usd, known.cost_usd, excluded.cost_usd),
      has_unpriced = known.has_unpriced or excluded.has_unpriced`;
}
