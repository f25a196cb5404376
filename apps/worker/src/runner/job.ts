import type { Claim } from './board/claim.ts';
import type { Reporter } from './board/reporter.ts';
import type { Budget } from './budget.ts';
import type { RunnerConfig } from './config/schema.ts';
import type { Log } from './log.ts';
import type { Places } from './places.ts';
import type { Secrets } from './secrets.ts';

/** What any work on this machine needs. */
export interface Site {
  config: RunnerConfig;
  places: Places;
  log: Log;
  secrets: Secrets;
  /** For every program that it starts. */
  variables: Record<string, string>;
}

/** …and what work with an agent needs. */
export interface AgentSite extends Site {
  budget: Budget;
}

export interface Job extends Site {
  claim: Claim;
  reporter: Reporter;
}

export type AgentJob = Job & AgentSite;
