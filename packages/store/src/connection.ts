import postgres from 'postgres';

/** Where the database is: a URL, or the Unix socket of the private cluster. */
export type Connection = string | { host: string; port: number; username: string; database: string };

export type Pool = postgres.Sql;
export type Transaction = postgres.TransactionSql;
/** Either will do for a query. */
export type Sql = postgres.ISql;
/** A statement that is not sent until it is awaited or batched. */
export type Query<Row = postgres.Row> = postgres.PendingQuery<(Row & object)[]>;

const INT8 = 20;

export function connect(connection: Connection, overrides: postgres.Options<Record<string, never>> = {}): Pool {
  const options: postgres.Options<Record<string, postgres.PostgresType>> = {
    // Ids and counts stay far below 2^53.
    types: { int8: { to: INT8, from: [INT8], serialize: String, parse: Number } },
    transform: { ...postgres.camel, json: false },
    connection: { application_name: 'holdpoint' },
    connect_timeout: 5,
    queue_timeout: 10,
    query_timeout: 30,
    // A database that is back should be in use again within moments, however long it was away.
    backoff: (attempt) => Math.min(0.05 * 2 ** attempt, 1),
    onnotice: () => {},
    ...overrides,
  };
  return typeof connection === 'string' ? postgres(connection, options) : postgres({ ...connection, ...options });
}

/** The row of a statement that always returns one. */
export function only<Row>([row]: readonly Row[]): Row {
  if (row === undefined) throw new Error('A statement that always returns a row returned none.');
  return row;
}
