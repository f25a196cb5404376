import { readdir, readFile } from 'node:fs/promises';
import { PostgresError } from 'postgres';
import { besideServers, persevere } from './beside-servers.ts';
import { type Connection, connect, only, type Pool, type Sql, type Transaction } from './connection.ts';
import { lock } from './locks.ts';
import { OperatorError } from './operator-error.ts';
import { findRoute } from './route.ts';

const FOLDER = new URL('./migrations/', import.meta.url);
const DUPLICATE_TABLE = '42P07';

/** Brings the schema up to date, all or nothing. Servers that start together take turns. */
export async function migrate(connection: Connection): Promise<void> {
  try {
    await persevere(() => withoutTimeout(connection, (pool) => pool.begin('isolation level read committed', upgrade)));
  } catch (error) {
    if (!(error instanceof PostgresError && error.code === DUPLICATE_TABLE)) throw error;
    throw new OperatorError(
      `The database is in use for something else (${error.message}): give Holdpoint a database of its own.`,
    );
  }
}

async function upgrade(sql: Transaction): Promise<void> {
  await lock(sql, 'migrations');
  const apply = () => applyPending(sql);
  await ((await outdatedSchemaOf(sql)) === undefined ? apply() : besideServers(sql, apply));
}

/** Whether any Holdpoint has made its tables here. */
export async function holdsInstance(connection: Connection): Promise<boolean> {
  return (await withoutTimeout(connection, schemaOf)) > 0;
}

/** The database's schema, if `migrate` would change one that is already there. */
export function findOutdatedSchema(connection: Connection): Promise<number | undefined> {
  return withoutTimeout(connection, outdatedSchemaOf);
}

async function outdatedSchemaOf(sql: Sql): Promise<number | undefined> {
  const schema = await schemaOf(sql);
  return schema > 0 && schema < (await listMigrations()).length ? schema : undefined;
}

/** For work that takes as long as the tables need, on a server that is fit for Holdpoint. */
export async function withoutTimeout<Result>(connection: Connection, work: (pool: Pool) => Promise<Result>) {
  const { tuning } = await findRoute(connection);
  const pool = connect(connection, { ...tuning, max: 2, query_timeout: 0 });
  try {
    return await work(pool);
  } finally {
    await pool.end({ timeout: 1 });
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
