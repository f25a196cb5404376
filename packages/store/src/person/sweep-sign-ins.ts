import type { Database } from '../commit.ts';

/** Far longer than any window that Better Auth counts in. */
const RATE_LIMIT_KEPT = '1 day';

/** Deletes ways in that time has closed. No answer depends on them any more, so there is no audit event. */
export async function sweepSignIns({ sql }: Database): Promise<void> {
  // One by one, so that the sweep never holds one table's rows while it waits for another's.
  await sql`delete from session where expires_at <= now()`;
  await sql`delete from verification where expires_at <= now()`;
  await sql`delete from invitation where expires_at <= now()`;
  await sql`delete from spent_code where at < now() - interval '1 hour'`;
  await sql`
    delete from rate_limit where last_request < extract(epoch from now() - ${RATE_LIMIT_KEPT}::interval) * 1000`;
}
