import { refuse } from '@holdpoint/domain';
import type { Store } from '@holdpoint/store';

/** Takes one of so many an hour under this key, on any server, or refuses for as long as one takes to come back. */
export async function spendHourly(store: Store, key: string, perHour: number, tooMany: string): Promise<void> {
  if (!(await store.attempts.spend(key, perHour))) refuse('rate_limited', tooMany, 3600 / perHour);
}
