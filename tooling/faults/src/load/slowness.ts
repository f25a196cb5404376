import type { Call } from './history.ts';

const USUAL_CALL_MS = 50;
const MOST = 15;

/**
 * How many times longer than usual calls take just now. Pauses and leases grow with it: otherwise every lease would
 * run out on a crowded machine, and no work would get done.
 */
export function slownessOf(history: readonly Call[]): number {
  const times = history
    .slice(-100)
    .filter(({ op, outcome }) => outcome !== 'unknown' && op !== 'mai/task/claim')
    .map(({ sentAt, endedAt }) => endedAt - sentAt)
    .sort((a, b) => a - b);
  const median = times[Math.floor(times.length / 2)] ?? 0;
  return Math.min(MOST, Math.max(1, median / USUAL_CALL_MS));
}
