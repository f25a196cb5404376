import { type Connection, connect, only, type Pool, type Transaction, type Tuning } from './connection.ts';
import { OperatorError } from './operator-error.ts';

const OLDEST_POSTGRES = 15;

/** Undefined is the driver's default, or what the URL says. */
const FULL_SPEED: Tuning = { prepare: undefined, max_pipeline: undefined };
/** A server that freezes or vanishes inside a transaction loses its locks. PgBouncer would refuse the parameter. */
const DIRECT: Tuning = { ...FULL_SPEED, connection: { idle_in_transaction_session_timeout: 60_000 } };

/** What lies between a server and its database. */
export interface Route {
  /** Through a pooler, where a session may last only as long as a transaction. */
  isPooled: boolean;
  /** For `connect`: the fastest settings that work on this route. */
  tuning: Tuning;
}

interface Findings {
  major: number;
  encoding: string;
  mayCreate: boolean | null;
  isReadOnly: boolean;
  pid: number;
  keepsStatements: boolean;
}

/** Connects once, refuses a database that Holdpoint cannot work on, and finds out how to talk to it. */
export async function findRoute(connection: Connection): Promise<Route> {
  const sql = open(connection);
  try {
    const found = await sql.begin(examine).catch((error) => Promise.reject(unreachable(sql, error)));
    check(found);
    const { isPooled, keepsStatements } = found;
    if (!isPooled) return { isPooled, tuning: DIRECT };
    return { isPooled, tuning: { ...(keepsStatements && FULL_SPEED), ...hostChoice(connection) } };
  } finally {
    await sql.end({ timeout: 1 });
  }
}

function open(connection: Connection): Pool {
  try {
    return connect(connection, { max: 1, prepare: true, ...hostChoice(connection) });
  } catch {
    throw new OperatorError('DATABASE_URL cannot be read: write it as postgres://user:password@host:5432/database.');
  }
}

/**
 * A lone host is not judged by its greeting: PgBouncer repeats the first one that it was given, and so goes on calling a
 * promoted standby a standby.
 */
function hostChoice(connection: Connection): Tuning {
  // A pool connects only when it is used.
  return connect(connection).options.host.length === 1 ? { target_session_attrs: 'any' } : {};
}

/** In a transaction, so that even a pooler runs the statement where it was prepared. */
async function examine(sql: Transaction) {
  // A PgBouncer that carries prepared statements from session to session gives them names of its own.
  const rows = await sql<Findings[]>`
    select
      current_setting('server_version_num')::int / 10000 as major,
      current_setting('server_encoding') as encoding,
      has_schema_privilege(current_schema(), 'create') as may_create,
      current_setting('transaction_read_only')::boolean as is_read_only,
      pg_backend_pid() as pid,
      exists (select from pg_prepared_statements where starts_with(name, 'PGBOUNCER_')) as keeps_statements`;
  // A pooler greets its clients with a process id that it made up.
  return { ...only(rows), isPooled: only(rows).pid !== rows.state.pid };
}

function unreachable({ options }: Pool, error: NodeJS.ErrnoException): OperatorError {
  const where = options.host.map((host, index) => `${host}:${options.port[index] ?? options.port[0]}`).join(', ');
  // The driver's word for having hung up on a host that takes no writes.
  if (error.code === 'CONNECTION_DESTROYED') return readOnly(`The database at ${where}`);
  if (/statement pooling/.test(error.message)) {
    return new OperatorError(`The pooler at ${where} allows no transactions: set its pool_mode to transaction.`);
  }
  return new OperatorError(
    `Cannot reach the database at ${where} (${error.message || error.code}): check that PostgreSQL is running and that DATABASE_URL is right.`,
    { cause: error },
  );
}

const readOnly = (subject: string) =>
  new OperatorError(`${subject} is a standby or read-only: name the primary in DATABASE_URL, or promote this one.`);

function check({ major, encoding, mayCreate, isReadOnly }: Findings): void {
  if (major < OLDEST_POSTGRES) {
    throw new OperatorError(`The database runs PostgreSQL ${major}: upgrade it to ${OLDEST_POSTGRES} or later.`);
  }
  if (encoding !== 'UTF8') {
    throw new OperatorError(`The database is encoded as ${encoding}: create one with ENCODING 'UTF8' and use that.`);
  }
  if (isReadOnly) throw readOnly('The database');
  if (!mayCreate) {
    throw new OperatorError("The user in DATABASE_URL may not create tables: make that user the database's owner.");
  }
}
