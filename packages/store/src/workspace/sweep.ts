import { LIMITS, QUOTAS } from '@holdpoint/domain';
import { commit, type Database } from '../commit.ts';

const LONGEST_WINDOW = Math.max(...Object.values(QUOTAS).map(({ seconds }) => seconds));

/** Deletes rows that time has made meaningless. No answer depends on them any more, so there is no audit event. */
export function sweep(database: Database): Promise<void> {
  return commit(database, async (sql) => ({
    result: undefined,
    events: [],
    writes: [
      sql`delete from quota_use where at < now() - make_interval(secs => ${LONGEST_WINDOW})`,
      sql`delete from pairing where created_at < now() - make_interval(secs => ${2 * LIMITS.pairingSeconds})`,
    ],
  }));
}
