import {
  type Agent,
  type Build,
  byId,
  type Pairing,
  type Project,
  type QuotaWindow,
  type Request,
  type WorkspaceNeeds,
  type WorkspaceState,
} from '@holdpoint/domain';
import { ifAny, selectByIds, send, wanted } from '../../change/loading.ts';
import { only, type Query, type Sql, type Transaction } from '../../connection.ts';
import { lockWorkspace } from '../../locks.ts';
import { selectWindows } from './select-windows.ts';

/** Rows are fetched by their own keys and then kept only if they are this owner's, so another's look missing. */
export async function loadState(
  sql: Transaction,
  ownerId: number,
  commands: readonly { needs: WorkspaceNeeds }[],
): Promise<{ state: WorkspaceState; now: Date }> {
  const batch = commands.map(({ needs }) => needs);
  const ours = async <Row extends { ownerId: number }>(queries: Query<Row>[]) =>
    (await send(queries)).filter((row) => row.ownerId === ownerId);
  const [, builds, named, pairings, windows, clock] = await Promise.all([
    send([lockWorkspace(sql, ownerId)]),
    ours(selectBuilds(sql, ownerId, batch)),
    ours(selectRequests(sql, ownerId, batch)),
    send<Pairing>(
      ifAny(wanted(batch, 'pairingSha256'), (hashes) => sql`select * from pairing where token_sha256 = any(${hashes})`),
    ),
    send(selectQuotas(sql, batch)),
    // Last, so that no use which is in a window at this time was left out of it.
    send<{ now: Date }>([sql`select clock_timestamp() as now`]),
  ]);
  const requests = [...named, ...(await ours(selectByIds<Request>(sql, 'request', wanted(builds, 'requestId'))))];
  const [agents, projects] = await Promise.all([
    ours([
      ...selectByIds<Agent>(sql, 'agent', wanted([...batch, ...requests], 'agentId')),
      ...ifAny(wanted(batch, 'activeAgents'), () => selectActiveAgents(sql, ownerId)),
    ]),
    ours(selectByIds<Project>(sql, 'project', wanted([...batch, ...requests, ...builds], 'projectId'))),
  ]);
  const state = {
    ownerId,
    agents: byId(agents),
    windows: byId(windows),
    pairings: byId(pairings),
    requests: byId(requests),
    projects: byId(projects),
    builds: byId(builds),
  };
  return { state, now: only(clock).now };
}

export function selectActiveAgents(sql: Sql, ownerId: number): Query<Agent> {
  return sql`select * from agent where owner_id = ${ownerId} and status = 'active'`;
}

/** One server's commands all name the same limits. */
function selectQuotas(sql: Sql, batch: readonly WorkspaceNeeds[]): Query<QuotaWindow>[] {
  const spending = batch.filter((needs) => needs.quotas);
  const limits = spending[0]?.quotas;
  return limits ? [selectWindows(sql, wanted(spending, 'agentId'), limits)] : [];
}

function selectBuilds(sql: Sql, ownerId: number, batch: readonly WorkspaceNeeds[]): Query<Build>[] {
  const unfinished: Query<Build> = sql`
    select * from build where owner_id = ${ownerId} and status in ('queued', 'running') order by created_at`;
  return [
    ...selectByIds<Build>(sql, 'build', wanted(batch, 'buildId')),
    ...ifAny(wanted(batch, 'unfinishedBuilds'), () => unfinished),
    ...ifAny<string, Build>(
      wanted(batch, 'buildFingerprint'),
      (fingerprints) => sql`select * from build where owner_id = ${ownerId} and fingerprint = any(${fingerprints})`,
    ),
  ];
}

function selectRequests(sql: Sql, ownerId: number, batch: readonly WorkspaceNeeds[]): Query<Request>[] {
  const pending: Query<Request> = sql`
    select * from request where owner_id = ${ownerId} and status = 'pending_user_confirmation' order by created_at`;
  const keyed = batch.flatMap(({ agentId, idempotencyKey }): Query<Request>[] =>
    agentId && idempotencyKey
      ? [sql`select * from request where agent_id = ${agentId} and idempotency_key = ${idempotencyKey}`]
      : [],
  );
  return [
    ...selectByIds<Request>(sql, 'request', wanted(batch, 'requestId')),
    ...ifAny(wanted(batch, 'openRequests'), () => pending),
    ...keyed,
  ];
}
