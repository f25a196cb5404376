import { type AgentLimits, LIMITS, type RequestResult } from '@holdpoint/domain';
import type { BuildSummary } from '@holdpoint/store';

// How things that several actions or documents show are written on the agents' wire.

export const MODE = 'user_pet';

export function spellLimits(limits: AgentLimits) {
  return {
    reads_per_hour: limits.readsPerHour,
    requests_per_day: limits.requestsPerDay,
    builds_per_day: limits.buildsPerDay,
    open_requests: limits.openRequests,
    open_build_requests: limits.openBuilds,
    active_agents: limits.activeAgents,
    body_bytes: LIMITS.agentBodyBytes,
  };
}

export function spellResult(result: RequestResult | null) {
  if (!result) return null;
  const { projectId, buildId, ...rest } = result;
  return { project_id: projectId, build_id: buildId, ...rest };
}

export function spellBuild({ id, projectId, revision, status, report, createdAt, finishedAt }: BuildSummary) {
  return {
    id,
    project_id: projectId,
    revision,
    status,
    board: report?.board ?? null,
    file: report?.image?.name ?? null,
    size: report?.image?.size ?? null,
    sha256: report?.image?.sha256 ?? null,
    flash: report?.flash ?? null,
    ram: report?.ram ?? null,
    error: report?.error ?? null,
    created_at: createdAt,
    finished_at: finishedAt,
  };
}
