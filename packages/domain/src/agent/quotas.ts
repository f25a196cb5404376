import { Refusal } from '../refusal.ts';
import type { WorkspaceCommand } from '../workspace/decide.ts';
import type { WorkspaceDraft } from '../workspace/draft.ts';
import { admitAgent } from './agent.ts';

/** An operator may change these. All but the last are per agent. */
export const DEFAULT_AGENT_LIMITS = {
  readsPerHour: 60,
  requestsPerDay: 10,
  buildsPerDay: 3,
  openRequests: 10,
  openBuilds: 1,
  activeAgents: 3,
};
export type AgentLimits = typeof DEFAULT_AGENT_LIMITS;

/** Each is counted over a window that ends now, so none resets at a fixed hour. */
export const QUOTAS = {
  reads: { limit: 'readsPerHour', seconds: 3600, words: 'reads an hour' },
  requests: { limit: 'requestsPerDay', seconds: 24 * 3600, words: 'requests a day' },
  builds: { limit: 'buildsPerDay', seconds: 24 * 3600, words: 'build requests a day' },
} as const;
export type Quota = keyof typeof QUOTAS;

/** Uses are numbered, so that a window's count is its last number less its first, however many it holds. */
export interface QuotaUse {
  ownerId: number;
  agentId: number;
  quota: Quota;
  number: number;
  at: Date;
}

export interface QuotaWindow {
  /** `agentId:quota`. An agent that never used the quota needs no window. */
  id: string;
  used: number;
  oldestAt: Date | null;
  lastNumber: number;
}

export interface Standing {
  limit: number;
  remaining: number;
  windowSeconds: number;
  /** Until the oldest use leaves the window. */
  resetSeconds: number;
}
export type Standings = Record<Quota, Standing>;

export class QuotaExceeded extends Refusal {
  readonly standings: Standings;

  constructor(quota: Quota, standings: Standings) {
    const { limit, resetSeconds, windowSeconds } = standings[quota];
    const seconds = resetSeconds || windowSeconds;
    super(
      'quota_exceeded',
      `This agent has used its ${limit} ${QUOTAS[quota].words}. Try again in ${seconds} seconds.`,
      seconds,
    );
    this.standings = standings;
  }
}

type FindWindow = (id: string) => QuotaWindow | undefined;

export function standingsOf(find: FindWindow, agentId: number, limits: AgentLimits, now: Date): Standings {
  const standing = (quota: Quota): Standing => {
    const [limit, windowSeconds] = [limits[QUOTAS[quota].limit], QUOTAS[quota].seconds];
    const { used = 0, oldestAt } = find(`${agentId}:${quota}`) ?? {};
    const resetSeconds = oldestAt
      ? Math.max(1, Math.ceil(windowSeconds - (now.getTime() - oldestAt.getTime()) / 1000))
      : 0;
    return { limit, remaining: Math.max(0, limit - used), windowSeconds, resetSeconds };
  };
  return { reads: standing('reads'), requests: standing('requests'), builds: standing('builds') };
}

/** Uses one of each of these quotas, or none, and tells what is left of all. */
export function spend(
  draft: WorkspaceDraft,
  agentId: number,
  quotas: readonly Quota[],
  limits: AgentLimits,
): Standings {
  const standings = () => standingsOf((id) => draft.windows.find(id), agentId, limits, draft.now);
  const before = standings();
  const usedUp = quotas.filter((quota) => before[quota].remaining === 0);
  const [longest] = usedUp.sort((a, b) => before[b].resetSeconds - before[a].resetSeconds);
  if (longest) throw new QuotaExceeded(longest, before);
  for (const quota of quotas) {
    const id = `${agentId}:${quota}`;
    const { used = 0, oldestAt, lastNumber = 0 } = draft.windows.find(id) ?? {};
    draft.windows.put({ id, used: used + 1, oldestAt: oldestAt ?? draft.now, lastNumber: lastNumber + 1 });
    draft.uses.push({ ownerId: draft.ownerId, agentId, quota, number: lastNumber + 1, at: draft.now });
  }
  return standings();
}

/** A read changes nothing but its own count, so it leaves no audit event. */
export const spendRead = (agentId: number, limits: AgentLimits): WorkspaceCommand<Standings> => ({
  needs: { agentId, quotas: limits },
  apply: (draft) => spend(draft, admitAgent(draft, agentId).id, ['reads'], limits),
});
