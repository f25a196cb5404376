import type { Store } from '@holdpoint/store';
import { sha256 } from '../auth/tokens.ts';
import { spendHourly } from './hourly.ts';
import { networkOf } from './network.ts';

/** What a stranger may try only so often in an hour, counted in the database so that more servers allow no more. */
export const ATTEMPTS = {
  signUp: { perHour: 20, what: 'sign-ups from your network' },
  reset: { perHour: 30, what: 'requests for a link from your network' },
  password: { perHour: 20, what: 'wrong passwords for this address from your network' },
};

interface Attempt {
  kind: keyof typeof ATTEMPTS;
  ip: string;
  /** Counts each of these apart, so that a guesser shuts out nobody who signs in from elsewhere. */
  email?: string;
}

const keyOf = ({ kind, ip, email = '' }: Attempt) => sha256(`${kind} ${networkOf(ip, 48)} ${email.toLowerCase()}`);

export async function spendAttempt(store: Store, attempt: Attempt): Promise<void> {
  const { perHour, what } = ATTEMPTS[attempt.kind];
  await spendHourly(store, keyOf(attempt), perHour, `Too many ${what}. Try again in a few minutes.`);
}

export function forgetAttempts(store: Store, attempt: Attempt): Promise<void> {
  return store.attempts.forget(keyOf(attempt));
}
