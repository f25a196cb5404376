import { setTimeout as sleep } from 'node:timers/promises';

/** Rests so many times as long as a step took, so that a backlog gets only a share of the time. Closing cuts it short. */
export async function restAfter(stepStart: number, times: number, closing: AbortSignal): Promise<void> {
  await sleep((performance.now() - stepStart) * times, undefined, { signal: closing }).catch(() => {});
}
