import { commit, type Database } from '../commit.ts';
import { OperatorError } from '../operator-error.ts';
import { findSecret, type SecretOnRecord } from './find-secret.ts';

/**
 * Ties the database to the first secret that it is served with, so that no server runs unable to read what others saved.
 * Gives that secret's generation.
 */
export async function checkSecret(database: Database, fingerprint: string): Promise<number> {
  const stored = await commit(database, async (sql) => {
    const { count } = await sql`insert into secret_check values (${fingerprint}) on conflict do nothing`;
    const result = await findSecret({ sql });
    return { result, events: count ? [{ actor: { kind: 'operator' }, action: 'instance.secret_set' }] : [] };
  });
  return demandSecret(stored, fingerprint).generation;
}

export function demandSecret(stored: SecretOnRecord | undefined, fingerprint: string): SecretOnRecord {
  if (stored?.fingerprint === fingerprint) return stored;
  throw new OperatorError(
    'This database was set up with, or rotated to, another secret: set HOLDPOINT_SECRET to that one, or start from the data folder that holds it.',
  );
}
