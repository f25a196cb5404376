import type { Actor, AuditEvent } from '@holdpoint/domain';
import type { Database } from '../commit.ts';
import { newestOf, type Paging, toPage } from '../page.ts';

export interface AgentEvent {
  id: number;
  at: Date;
  action: string;
  actorKind: Actor['kind'];
  actorName: string | null;
  agentName: string;
  detail: NonNullable<AuditEvent['detail']>;
}

/** The audit events of one person's agents and their requests. */
export async function listAgentEvents({ sql }: Database, ownerId: number, paging: Paging) {
  const events = await sql<AgentEvent[]>`
    select id, at, action, actor ->> 'kind' as actor_kind, actor ->> 'name' as actor_name, detail,
      (select name from agent where agent.id = (detail ->> 'agentId')::bigint) as agent_name
    from audit_event
    where (action like 'agent.%' or action like 'request.%') and ${newestOf(sql, 'owner_id', ownerId, paging)}`;
  return toPage(events, paging);
}
