import { type Connection, connect, only, type Sql } from '../connection.ts';
import { listMigrations, schemaOf } from '../migrate.ts';
import { findRoute } from '../route.ts';
import { measureBacklog } from './measure-backlog.ts';

export type DatabaseFacts = Awaited<ReturnType<typeof examineDatabase>>;

interface ServerFacts {
  version: string;
  bytes: number;
  connections: number;
  maxConnections: number;
  /** Those of the settings that Holdpoint counts on which are off. */
  settingsOff: ('fsync' | 'synchronous_commit' | 'full_page_writes' | 'autovacuum')[];
}

/** What `holdpoint doctor` asks. It works on any schema, and in a transaction that cannot write. */
export async function examineDatabase(connection: Connection) {
  const { isPooled, tuning } = await findRoute(connection);
  const pool = connect(connection, { ...tuning, max: 1 });
  try {
    return await pool.begin('read only', async (sql) => {
      const [schema, knownSchema] = [await schemaOf(sql), (await listMigrations()).length];
      const [secret] = schema > 0 ? await sql<{ fingerprint: string }[]>`select fingerprint from secret_check` : [];
      return {
        ...(await describeServer(sql)),
        isPooled,
        schema,
        knownSchema,
        fingerprint: secret?.fingerprint,
        clockAheadMs: await compareClocks(sql),
        oldestTransaction: await findOldestTransaction(sql),
        backlog: schema === knownSchema ? await measureBacklog({ sql }) : undefined,
      };
    });
  } finally {
    await pool.end({ timeout: 1 });
  }
}

function describeServer(sql: Sql): Promise<ServerFacts> {
  return sql<ServerFacts[]>`
    select
      split_part(current_setting('server_version'), ' ', 1) as version,
      pg_database_size(current_database()) as bytes,
      (select sum(numbackends) from pg_stat_database) as connections,
      current_setting('max_connections')::int as max_connections,
      to_jsonb(array(
        select name from pg_settings
        where name in ('fsync', 'synchronous_commit', 'full_page_writes', 'autovacuum') and setting = 'off' order by name
      )) as settings_off`.then(only);
}

/** By how much this machine's clock is certainly ahead of the database's, whatever part of the round trip went which way. */
async function compareClocks(sql: Sql): Promise<number> {
  const before = Date.now();
  const { at } = only(await sql<{ at: Date }[]>`select clock_timestamp() as at`);
  return Math.max(before - at.getTime(), 0) + Math.min(Date.now() - at.getTime(), 0);
}

/** Never its query, which may quote what people wrote. Those of other roles show only to `pg_read_all_stats`. */
async function findOldestTransaction(sql: Sql) {
  const [oldest] = await sql<{ pid: number; application: string; seconds: number }[]>`
    select pid, application_name as application, extract(epoch from now() - xact_start)::int as seconds
    from pg_stat_activity
    where datname = current_database() and backend_type = 'client backend' and pid <> pg_backend_pid()
      and xact_start is not null
    order by xact_start limit 1`;
  return oldest;
}
