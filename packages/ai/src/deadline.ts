import { ProviderFailure } from './failure.ts';

export interface Patience {
  seconds: number;
  /** Cancels. The work then throws this signal's reason. */
  signal: AbortSignal;
}

/** A signal for work that may be cancelled or run out of time, and the truth about whatever that work then throws. */
export function deadline({ seconds, signal: cancelled }: Patience) {
  const timeout = AbortSignal.timeout(seconds * 1000);
  return {
    signal: AbortSignal.any([cancelled, timeout]),
    explain(error: unknown): unknown {
      if (cancelled.aborted) return cancelled.reason;
      return timeout.aborted ? new ProviderFailure('timeout', `The model did not finish within ${seconds} s.`) : error;
    },
  };
}
