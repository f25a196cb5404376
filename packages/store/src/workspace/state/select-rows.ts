import type { Agent, Build, Pairing, Project, QuotaWindow, Request, WorkspaceNeeds } from '@holdpoint/domain';
import type { Parcel } from '../../change/aggregate.ts';
import { ifAny, needsOf, selectByIds, wanted, wanting } from '../../change/loading.ts';
import type { Query, Sql } from '../../connection.ts';
import type { Selection } from '../../selection.ts';
import { selectWindows } from './select-windows.ts';

export interface WorkspaceRows {
  agents: Agent;
  projects: Project;
  builds: Build;
  requests: Request;
  pairings: Pairing;
  windows: QuotaWindow;
}

export function selectRows(sql: Sql, parcels: readonly Parcel<{ needs: WorkspaceNeeds }>[]): Selection<WorkspaceRows> {
  const batch = parcels.flatMap(needsOf);
  return {
    agents: [
      ...selectByIds<Agent>(sql, 'agent', wanted(batch, 'agentId')),
      ...wanting(parcels, 'activeAgents').map((ownerId) => selectActiveAgents(sql, ownerId)),
    ],
    projects: selectByIds(sql, 'project', wanted(batch, 'projectId')),
    builds: parcels.flatMap((parcel) => selectBuilds(sql, parcel.id, needsOf(parcel))),
    requests: parcels.flatMap((parcel) => selectRequests(sql, parcel.id, needsOf(parcel))),
    pairings: ifAny(
      wanted(batch, 'pairingSha256'),
      (hashes) => sql`select * from pairing where token_sha256 = any(${hashes})`,
    ),
    windows: selectQuotas(sql, batch),
  };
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
