import { commit, type Database } from './commit.ts';
import { only } from './connection.ts';
import { OperatorError } from './operator-error.ts';

/** Ties the database to the first secret that it is served with, so that no server runs unable to read what others saved. */
export async function checkSecret(database: Database, fingerprint: string): Promise<void> {
  const stored = await commit(database, async (sql) => {
    const { count } = await sql`insert into secret_check values (${fingerprint}) on conflict do nothing`;
    const result = only(await sql<{ fingerprint: string }[]>`select fingerprint from secret_check`);
    return { result, events: count ? [{ actor: { kind: 'operator' }, action: 'instance.secret_set' }] : [] };
  });
  if (stored.fingerprint !== fingerprint) {
    throw new OperatorError(
      'This database was set up with another secret: set HOLDPOINT_SECRET to that one, or start from the data folder that holds it.',
    );
  }
}
