import { type Connection, only, type Pool, type Transaction } from '../connection.ts';
import { lock } from '../locks.ts';
import { schemaOf, withoutTimeout } from '../migrate.ts';
import { OperatorError } from '../operator-error.ts';
import { listTables, quote, readSequences, settleSession, type Table, withColumns } from './catalog.ts';
import { explainFailure } from './explain-failure.ts';
import { FORMAT, type Header, SECTION_END } from './header.ts';
import { writeBackup } from './write-backup.ts';

interface Options {
  /** Of this Holdpoint. */
  version: string;
  /** Gives the secret that has this fingerprint, or throws. An instance that was never served needs none. */
  secretFor(fingerprint: string): Promise<string>;
  signal?: AbortSignal | undefined;
}

/** Writes the database, as it is at one moment and at whatever schema it has, to a file. Writers are not held up. */
export function backUp(connection: Connection, file: string, { version, secretFor, signal }: Options) {
  return withoutTimeout(connection, (pool) =>
    pool.begin('isolation level repeatable read read only', async (sql) => {
      const tables = await takeSnapshot(pool, sql);
      const facts = await sql<Pick<Header, 'takenAt' | 'postgres'>[]>`
        select now() as taken_at, current_setting('server_version_num')::int / 10000 as postgres`;
      const header: Header = {
        holdpointBackup: FORMAT,
        ...only(facts),
        takenBy: version,
        schema: await schemaOf(sql),
        tables,
        sequences: await readSequences(sql),
      };
      const [check] = await sql<{ fingerprint: string }[]>`select fingerprint from secret_check`;
      const secret = check ? await secretFor(check.fingerprint) : '';
      return { header, bytes: await writeBackup(file, header, sectionsOf(sql, secret, tables), signal) };
    }),
  ).catch(
    explainFailure((reason) => `The backup failed (${reason}), and ${file} is as it was: fix that and try again.`),
  );
}

/**
 * A table that a migration rewrites looks empty to an older snapshot. So a second connection keeps migrations out until
 * this one has both its snapshot and a lock on every table.
 */
function takeSnapshot(pool: Pool, sql: Transaction): Promise<Table[]> {
  return pool.begin(async (guard) => {
    await lock(guard, 'migrations');
    await settleSession(sql);
    if ((await schemaOf(sql)) === 0) {
      throw new OperatorError('The database holds no Holdpoint instance to back up: check --data and DATABASE_URL.');
    }
    const tables = await listTables(sql);
    await sql.unsafe(`lock table ${tables.map(({ name }) => quote(name)).join(', ')} in access share mode`);
    return tables;
  });
}

async function* sectionsOf(sql: Transaction, secret: string, tables: readonly Table[]): AsyncGenerator<Buffer> {
  yield Buffer.from(secret);
  yield Buffer.of(SECTION_END);
  for (const table of tables) {
    yield* await sql.unsafe(`copy ${withColumns(table)} to stdout`).readable();
    yield Buffer.of(SECTION_END);
  }
  // An error that follows a COPY's last row reaches only the next statement.
  await sql`select`;
}
