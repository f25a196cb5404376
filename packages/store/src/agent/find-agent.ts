import { type Agent, type AgentLimits, byId, standingsOf } from '@holdpoint/domain';
import type { Database } from '../commit.ts';
import { only } from '../connection.ts';
import { inOrder } from '../together.ts';
import { selectActiveAgents } from '../workspace/state/select-rows.ts';
import { selectWindows } from '../workspace/state/select-windows.ts';

export type AgentIdentity = Pick<Agent, 'id' | 'ownerId' | 'name' | 'scopes'>;

/** A revoked agent has no token. The check of the owner is for one that was paired in the moment of their removal. */
export async function findAgents({ sql }: Database, hashes: readonly string[]): Promise<(AgentIdentity | undefined)[]> {
  const rows = await sql<(AgentIdentity & { key: string })[]>`
    select token_sha256 as key, id, owner_id, name, scopes from agent
    where token_sha256 = any(${hashes}) and owner_id in (select active_id from person)`;
  return inOrder(hashes, rows);
}

/** The owner's active agents, oldest first, each with what is left of its quotas. */
export async function listAgents({ sql }: Database, ownerId: number, limits: AgentLimits) {
  const agents = (await selectActiveAgents(sql, ownerId)).sort((a, b) => a.id - b.id);
  const ids = agents.map(({ id }) => id);
  const [rows, clock] = await Promise.all([selectWindows(sql, ids, limits), sql<{ now: Date }[]>`select now()`]);
  const windows = byId(rows);
  return agents.map(({ tokenSha256, status: _, ...agent }) => ({
    ...agent,
    hasToken: tokenSha256 !== null,
    quotas: standingsOf((id) => windows.get(id), agent.id, limits, only(clock).now),
  }));
}
