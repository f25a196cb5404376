import type { AgentLimits } from '@holdpoint/api';
import { z } from 'zod';
import type { Read } from './reader.ts';

const AGENT_LIMITS: Record<keyof AgentLimits, string> = {
  readsPerHour: 'HOLDPOINT_AGENT_READS_PER_HOUR',
  requestsPerDay: 'HOLDPOINT_AGENT_REQUESTS_PER_DAY',
  buildsPerDay: 'HOLDPOINT_AGENT_BUILDS_PER_DAY',
  openRequests: 'HOLDPOINT_AGENT_OPEN_REQUESTS',
  openBuilds: 'HOLDPOINT_AGENT_OPEN_BUILDS',
  activeAgents: 'HOLDPOINT_AGENTS_PER_PERSON',
};

/** Only those that are set. */
export function readAgentLimits(read: Read): Partial<AgentLimits> {
  const count = z
    .string()
    .regex(/^\d{1,9}$/)
    .transform(Number);
  const limits = Object.entries(AGENT_LIMITS).map(([name, variable]) => [
    name,
    read(variable, count, 'a whole number of up to 9 digits'),
  ]);
  return Object.fromEntries(limits.filter(([, limit]) => limit !== undefined));
}
