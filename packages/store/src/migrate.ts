import { readdir, readFile } from 'node:fs/promises';
import { PostgresError } from 'postgres';
import { type Connection, connect, only, type Pool, type Sql, type Transaction } from './connection.ts';
import { lock } from './locks.ts';
import { OperatorError } from './operator-error.ts';

const FOLDER = new URL('./migrations/', import.meta.url);
const OLDEST_POSTGRES = 15;
const DUPLICATE_TABLE = '42P07';

/** Brings the schema up to date, all or nothing. Servers that start together take turns. */
export async function migrate(connection: Connection): Promise<void> {
  try {
    await withoutTimeout(connection, (pool) =>
      pool.begin('isolation level read committed', (sql) => applyPending(sql)),
    );
  } catch (error) {
    if (!(error instanceof PostgresError && error.code === DUPLICATE_TABLE)) throw error;
    throw new OperatorError(
      `The database is in use for something else (${error.message}): give Holdpoint a database of its own.`,
    );
  }
}

/** The database's schema, if `migrate` would change one that is already there. */
export async function findOutdatedSchema(connection: Connection): Promise<number | undefined> {
  const schema = await withoutTimeout(connection, schemaOf);
  return schema > 0 && schema < (await listMigrations()).length ? schema : undefined;
}

/** For work that takes as long as the tables need, on a server that is fit for Holdpoint. */
export async function withoutTimeout<Result>(connection: Connection, work: (pool: Pool) => Promise<Result>) {
  const pool = open(connection);
  try {
    await checkServer(pool);
    return await work(pool);
  } finally {
    await pool.end({ timeout: 1 });
  }
}

function open(connection: Connection): Pool {
  try {
    return connect(connection, { max: 2, query_timeout: 0 });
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

export async function listMigrations(): Promise<string[]> {
  return (await readdir(FOLDER)).filter((name) => name.endsWith('.sql')).sort();
}

/** The number of the last migration that was applied, or 0. */
export async function schemaOf(sql: Sql): Promise<number> {
  const [table] =
    await sql`select from pg_tables where schemaname = current_schema() and tablename = 'holdpoint_migration'`;
  if (!table) return 0;
  return only(await sql<{ schema: number }[]>`select coalesce(max(version), 0) as schema from holdpoint_migration`)
    .schema;
}

export async function applyPending(sql: Transaction, upTo?: number): Promise<void> {
  await lock(sql, 'migrations');
  await sql`
    create table if not exists holdpoint_migration (
      version integer primary key,
      name text not null,
      applied_at timestamptz not null default now()
    )`;
  const [applied, names] = [await schemaOf(sql), await listMigrations()];
  if (applied > names.length) {
    throw new OperatorError(
      `The database was written by a newer Holdpoint (schema ${applied}, and this one knows ${names.length}): upgrade Holdpoint to open it.`,
    );
  }
  for (const name of names.slice(applied, upTo)) {
    await sql.unsafe(await readFile(new URL(name, FOLDER), 'utf8'));
    await sql`insert into holdpoint_migration (version, name) values (${Number.parseInt(name, 10)}, ${name})`;
  }
}
