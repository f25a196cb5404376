import type { NoticeType } from './notice.ts';

export const WEBHOOK_FORMATS = ['json', 'slack', 'discord', 'ntfy'] as const;
export type WebhookFormat = (typeof WEBHOOK_FORMATS)[number];

/** The pauses between attempts: 17½ hours in all, after which a decision is old news. */
const RETRY_SECONDS = [5, 60, 300, 1800, 2 * 3600, 5 * 3600, 10 * 3600];
const LONGEST_PAUSE_SECONDS = 3600;

export const DELIVERY_LIMITS = {
  attempts: RETRY_SECONDS.length + 1,
  answerSeconds: 15,
  leaseSeconds: 60,
  keptDays: 14,
  webhooksPerBoard: 10,
  testsPerMinute: 10,
} as const;

/** How one attempt ended. `problem` is shown to people, and so never holds an address or a receiver's own words. */
export type Attempt =
  | { outcome: 'delivered' }
  /** `pauseSeconds`: the receiver wants nothing at all, for at least that long. */
  | { outcome: 'failed'; problem: string; pauseSeconds?: number | undefined }
  /** `refused`: sending it again would not help. `gone`: nor would sending anything else. */
  | { outcome: 'refused' | 'gone' | 'skipped'; problem: string };

export interface Settlement {
  status: 'pending' | 'delivered' | 'failed' | 'skipped';
  problem: string | null;
  waitSeconds: number;
  holdsReceiver: boolean;
  /** What the attempt showed of the receiver, if anything. */
  isGone: boolean | null;
}

/** `jitter` is from 0 to 1. It spreads retries, so that a receiver which is back is not met by all of them at once. */
export function settle(
  { type, attempts }: { type: NoticeType; attempts: number },
  attempt: Attempt,
  jitter: number,
): Settlement {
  const ended = { waitSeconds: 0, holdsReceiver: false, isGone: null };
  if (attempt.outcome === 'delivered') return { ...ended, status: 'delivered', problem: null, isGone: false };
  const { problem } = attempt;
  if (attempt.outcome === 'skipped') return { ...ended, status: 'skipped', problem };
  if (attempt.outcome === 'gone') return { ...ended, status: 'failed', problem, isGone: true };

  // Whoever sent a test is watching for its result.
  const backoff = type === 'webhook.test' ? undefined : RETRY_SECONDS[attempts - 1];
  if (attempt.outcome !== 'failed' || backoff === undefined) return { ...ended, status: 'failed', problem };
  const retry = { status: 'pending', problem, isGone: null } as const;
  if (attempt.pauseSeconds === undefined)
    return { ...retry, waitSeconds: backoff * (1 + jitter / 5), holdsReceiver: false };
  return {
    ...retry,
    waitSeconds: Math.min(Math.max(attempt.pauseSeconds, backoff), LONGEST_PAUSE_SECONDS),
    holdsReceiver: true,
  };
}
