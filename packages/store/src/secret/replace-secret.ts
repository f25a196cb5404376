import { commit, type Database } from '../commit.ts';
import type { Transaction } from '../connection.ts';
import { OperatorError } from '../operator-error.ts';
import { demandSecret } from './check-secret.ts';
import { findSecret } from './find-secret.ts';
import { SEALED_COLUMNS, type SealedColumn } from './sealed-columns.ts';

/** Gives null for a value that the old secret does not open. */
type Reseal = (sealed: string, purpose: SealedColumn['purpose']) => Promise<string | null>;

interface Replacement {
  oldFingerprint: string;
  newFingerprint: string;
  resealerFrom(oldGeneration: number): Reseal;
}

const TABLES = ['secret_check', ...new Set(SEALED_COLUMNS.map(({ table }) => table))];

/** Moves all that is sealed to a new secret and ends what the old one signed, or does nothing. Null if that was done before. */
export function replaceSecret(database: Database, { oldFingerprint, newFingerprint, resealerFrom }: Replacement) {
  return commit(database, async (sql) => {
    // Everyone else waits for these locks, so neither the wait for them nor a frozen command may last.
    await sql`
      select set_config('lock_timeout', '5s', true), set_config('idle_in_transaction_session_timeout', '60s', true)`;
    // Writers wait here. Once they go on, the triggers hold them to the new generation.
    await sql`lock table ${sql(TABLES)} in share row exclusive mode`;
    const stored = await findSecret({ sql });
    if (stored?.fingerprint === newFingerprint) return { result: null, events: [] };
    const oldGeneration = demandSecret(stored, oldFingerprint).generation;
    const [reseal, generation] = [resealerFrom(oldGeneration), oldGeneration + 1];

    await sql`update secret_check set fingerprint = ${newFingerprint}, generation = ${generation}`;
    let values = 0;
    for (const column of SEALED_COLUMNS) values += await resealColumn(sql, column, reseal);
    const { count: sessions } = await sql`delete from session`;
    // The rest are sign-ins under way, which a signed cookie names.
    await sql`delete from verification where identifier not like 'reset-password:%'`;

    const detail = { generation, values, sessions };
    return { result: detail, events: [{ actor: { kind: 'operator' }, action: 'instance.secret_rotated', detail }] };
  });
}

async function resealColumn(sql: Transaction, { table, key, column, purpose }: SealedColumn, reseal: Reseal) {
  const rows = await sql<{ id: number; sealed: string }[]>`
    select ${sql(key)} as id, ${sql(column)} as sealed from ${sql(table)} where ${sql(column)} is not null`;
  const resealed = await Promise.all(
    rows.map(async ({ id, sealed }) => ({ id, value: await reseal(sealed, purpose) })),
  );
  const damaged = resealed.find(({ value }) => value === null);
  if (damaged) {
    throw new OperatorError(
      `Nothing was changed, because ${table}.${column} is damaged where ${key} is ${damaged.id}: save or remove that token, webhook or second factor in Holdpoint, and rotate again.`,
    );
  }
  await sql`
    update ${sql(table)} set ${sql(column)} = fresh.value
    from jsonb_to_recordset(${sql.json(resealed)}) as fresh (id bigint, value text)
    where ${sql(table)}.${sql(key)} = fresh.id`;
  return rows.length;
}
