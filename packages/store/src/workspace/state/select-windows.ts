import { type AgentLimits, QUOTAS, type QuotaWindow } from '@holdpoint/domain';
import type { Query, Sql } from '../../connection.ts';

const NAMES = Object.keys(QUOTAS);
const SECONDS = Object.values(QUOTAS).map(({ seconds }) => seconds);

/**
 * Two index lookups a quota, however high its limit is. Under a limit that was lowered, a window holds only the newest
 * uses that the limit allows: room comes when the oldest of those leaves.
 */
export function selectWindows(sql: Sql, agentIds: readonly number[], limits: AgentLimits): Query<QuotaWindow> {
  const most = Object.values(QUOTAS).map(({ limit }) => limits[limit]);
  return sql`
    select agent.id || ':' || wanted.quota as id, last.number as last_number, first.at as oldest_at,
      coalesce(last.number - first.number + 1, 0) as used
    from unnest(${agentIds}::bigint[]) as agent (id)
    cross join unnest(${NAMES}::text[], ${SECONDS}::int[], ${most}::bigint[]) as wanted (quota, seconds, most)
    cross join lateral (
      select number from quota_use where agent_id = agent.id and quota = wanted.quota order by number desc limit 1
    ) as last
    left join lateral (
      select number, at from quota_use
      where agent_id = agent.id and quota = wanted.quota and at > statement_timestamp() - make_interval(secs => wanted.seconds)
        and last.number - number < wanted.most
      order by at, number limit 1
    ) as first on true`;
}
