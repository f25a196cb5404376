import type { Sql } from '../connection.ts';

/** What the database knows of its secret. */
export interface SecretOnRecord {
  fingerprint: string;
  /** How often it has been rotated. */
  generation: number;
}

/** Nothing until a server has run on this database. */
export async function findSecret({ sql }: { sql: Sql }): Promise<SecretOnRecord | undefined> {
  const [secret] = await sql<SecretOnRecord[]>`select fingerprint, generation from secret_check`;
  return secret;
}
