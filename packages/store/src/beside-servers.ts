import { setTimeout as sleep } from 'node:timers/promises';
import { PostgresError } from 'postgres';
import { APPLICATION, type Sql } from './connection.ts';
import { OperatorError } from './operator-error.ts';

// What lets a migration run while other servers go on serving.

const ATTEMPTS = 60;
const PAUSE_MS = 500;

/** Runs a whole migration again whenever it has had to give way. */
export async function persevere(migrate: () => Promise<unknown>): Promise<void> {
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++, await sleep(PAUSE_MS)) {
    try {
      return void (await migrate());
    } catch (error) {
      if (!gaveWay(error)) throw error;
    }
  }
  throw new OperatorError(
    'The schema could not be upgraded, since its tables stayed in use: let any backup or long transaction end, and start again.',
  );
}

/** To a lock, a deadlock, or another server's migration that ended this session. */
function gaveWay(error: unknown): boolean {
  if (error instanceof PostgresError) return ['55P03', '40P01', '57P01'].includes(error.code);
  return error instanceof Error && gaveWay(error.cause);
}

/** Changes a schema that running servers may be using, as the last step of the caller's transaction. */
export async function besideServers(sql: Sql, changeSchema: () => Promise<void>): Promise<void> {
  // Every query on a table queues behind a migration that waits for it. So this one gives way, and sooner than PostgreSQL
  // looks for deadlocks, so that a caller's transaction is seldom the victim. If this server freezes, it loses its locks.
  await sql`
    select
      set_config('lock_timeout', '500ms', true),
      set_config('statement_timeout', '0', true),
      set_config('idle_in_transaction_session_timeout', '15s', true)`;
  await changeSchema();
  // A statement that was prepared before its table gained a column fails when it is next used, and in PgBouncer's sessions
  // every time. So the servers are made to connect again. The changed tables are still locked, so whatever they prepare
  // next sees the new schema.
  await sql`
    select pg_terminate_backend(pid) from pg_stat_activity
    where datname = current_database() and usename = current_user and application_name = ${APPLICATION}
      and pid <> pg_backend_pid()`;
  // A pooler will hand this session to them too.
  await sql.unsafe('deallocate all');
}
