import type { Database } from '../commit.ts';

/**
 * Takes one of so many an hour, which may all be spent at once and come back evenly. False if none is left.
 * Bookkeeping, so it leaves no audit event. Each call also clears away a few rows that time has voided.
 */
export async function spendAttempt({ sql }: Database, key: string, perHour: number): Promise<boolean> {
  const cost = sql`make_interval(secs => ${3600 / perHour})`;
  const { count } = await sql`
    insert into attempt (key, whole_at) values (${key}, now() + ${cost})
    on conflict (key) do update set whole_at = greatest(attempt.whole_at, now()) + ${cost}
    where attempt.whole_at + ${cost} <= clock_timestamp() + interval '1 hour'`;
  await sql`
    delete from attempt
    where key in (select key from attempt where whole_at < now() order by whole_at limit 10 for update skip locked)`;
  return count > 0;
}

export async function forgetAttempts({ sql }: Database, key: string): Promise<void> {
  await sql`delete from attempt where key = ${key}`;
}
