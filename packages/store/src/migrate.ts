import { readdir, readFile } from 'node:fs/promises';
import { PostgresError } from 'postgres';
import { type Connection, connect, only, type Pool, type Transaction } from './connection.ts';
import { lock } from './locks.ts';
import { OperatorError } from './operator-error.ts';

const FOLDER = new URL('./migrations/', import.meta.url);
const OLDEST_POSTGRES = 15;
const DUPLICATE_TABLE = '42P07';

/** Brings the schema up to date, all or nothing. Servers that start together take turns. */
export async function migrate(connection: Connection): Promise<void> {
  const pool = open(connection);
  try {
    await checkServer(pool);
    await pool.begin('isolation level read committed', applyPending);
  } catch (error) {
    if (!(error instanceof PostgresError && error.code === DUPLICATE_TABLE)) throw error;
    throw new OperatorError(
      `The database is in use for something else (${error.message}): give Holdpoint a database of its own.`,
    );
  } finally {
    await pool.end({ timeout: 1 });
  }
}

function open(connection: Connection): Pool {
  try {
    // A migration takes as long as its tables need.
    return connect(connection, { max: 1, query_timeout: 0 });
  } catch {
    throw new OperatorError('DATABASE_URL cannot be read: write it as postgres://user:password@host:5432/database.');
  }
}

async function checkServer(sql: Pool): Promise<void> {
  const { major, encoding, mayCreate } = await sql<{ major: number; encoding: string; mayCreate: boolean | null }[]>`
    select
      current_setting('server_version_num')::int / 10000 as major,
      current_setting('server_encoding') as encoding,
      has_schema_privilege(current_schema(), 'create') as may_create`.then(only, (error: NodeJS.ErrnoException) => {
    const where = `${sql.options.host.join(',')}:${sql.options.port.join(',')}`;
    throw new OperatorError(
      `Cannot reach the database at ${where} (${error.message || error.code}): check that PostgreSQL is running and that DATABASE_URL is right.`,
    );
  });
  if (major < OLDEST_POSTGRES) {
    throw new OperatorError(`The database runs PostgreSQL ${major}: upgrade it to ${OLDEST_POSTGRES} or later.`);
  }
  if (encoding !== 'UTF8') {
    throw new OperatorError(`The database is encoded as ${encoding}: create one with ENCODING 'UTF8' and use that.`);
  }
  if (!mayCreate) {
    throw new OperatorError("The user in DATABASE_URL may not create tables: make that user the database's owner.");
  }
}

async function applyPending(sql: Transaction): Promise<void> {
  await lock(sql, 'migrations');
  await sql`
    create table if not exists holdpoint_migration (
      version integer primary key,
      name text not null,
      applied_at timestamptz not null default now()
    )`;
  const { applied } = only(
    await sql<{ applied: number }[]>`select coalesce(max(version), 0) as applied from holdpoint_migration`,
  );
  const names = (await readdir(FOLDER)).filter((name) => name.endsWith('.sql')).sort();
  if (applied > names.length) {
    throw new OperatorError(
      `The database was written by a newer Holdpoint (schema ${applied}, and this one knows ${names.length}): upgrade Holdpoint to open it.`,
    );
  }
  for (const name of names.slice(applied)) {
    await sql.unsafe(await readFile(new URL(name, FOLDER), 'utf8'));
    await sql`insert into holdpoint_migration (version, name) values (${Number.parseInt(name, 10)}, ${name})`;
  }
}
