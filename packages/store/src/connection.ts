import postgres from 'postgres';
import { noteUnreplicated } from './replication.ts';

/** Where the database is: a URL, or the Unix socket of the private cluster. */
export type Connection = string | { host: string; port: number; username: string; database: string };

export type Pool = postgres.Sql;
/** One connection, inside a transaction. */
export type Transaction = postgres.ISql & Pick<postgres.TransactionSql, 'cancel'>;
/** Either will do for a query. */
export type Sql = postgres.ISql;
/** A statement that is not sent until it is awaited or batched. */
export type Query<Row = postgres.Row> = postgres.PendingQuery<(Row & object)[]>;

export type Tuning = postgres.Options<Record<string, never>>;

/** How Holdpoint's sessions are told from others in `pg_stat_activity`. */
export const APPLICATION = 'holdpoint';

const INT8 = 20;

/**
 * What any pooler in transaction mode can carry. One that does not track prepared statements loses them, and PgBouncer
 * before 1.21 hands a session on after the first answer of a pipeline. `findRoute` lifts both where it can.
 */
const CAUTIOUS: Tuning = { prepare: false, max_pipeline: 1 };

export function connect(connection: Connection, { connection: parameters, ...overrides }: Tuning = {}): Pool {
  const options: postgres.Options<Record<string, postgres.PostgresType>> = {
    // Ids and counts stay far below 2^53.
    types: { int8: { to: INT8, from: [INT8], serialize: String, parse: Number } },
    transform: { ...postgres.camel, json: false },
    // In another style, the driver would read a date wrongly or not at all. Poolers pass both of these on.
    connection: { application_name: APPLICATION, DateStyle: 'ISO', ...parameters },
    // Of several hosts, the primary. A standby would also answer reads, with keys and roles that may have been revoked.
    target_session_attrs: 'read-write',
    // A primary that is made read-only keeps its sessions, which would go on failing while another host takes writes.
    onparameter: (name, value) => name === 'default_transaction_read_only' && value === 'on' && void pool.close(),
    keep_alive: 10,
    connect_timeout: 5,
    queue_timeout: 10,
    query_timeout: 30,
    // A database that is back should be in use again within moments, however long it was away.
    backoff: (attempt) => Math.min(0.05 * 2 ** attempt, 1),
    onnotice: (notice) => noteUnreplicated(pool, notice),
  };
  const pool: Pool =
    typeof connection === 'string'
      ? postgres(connection, { ...options, ...CAUTIOUS, ...overrides })
      : postgres({ ...connection, ...options, ...overrides });
  return pool;
}

/** The row of a statement that always returns one. */
export function only<Row>([row]: readonly Row[]): Row {
  if (row === undefined) throw new Error('A statement that always returns a row returned none.');
  return row;
}
