import { PostgresError } from 'postgres';

// Connection trouble, too few resources, shutdown or cancellation, I/O errors; a standby, an idle or overlong transaction,
// a lock, a deadlock, a serialization failure where the database's default isolation is stricter than ours.
const SERVER_STATES = /^(08|53|57|58|25006|25P03|25P04|55P03|40P01|40001)/;
const CLIENT_CODES =
  /^(CONNECTION_|(CONNECT|QUEUE|QUERY)_TIMEOUT|UNREPLICATED|E(CONN|PIPE|TIMEDOUT|NOENT|NOTFOUND|AI_AGAIN|HOST|NET))/;
const DEADLOCK = '40P01';

/** Whether the database cannot work just now, so that the same call may succeed later. A write's outcome is then unknown. */
export function isUnavailable(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  // The database refused or ended the session itself, as one that is closed for maintenance does.
  if (error instanceof PostgresError && error.severity === 'FATAL') return true;
  // A prepared statement from before a migration, which the driver prepares anew.
  if (error instanceof PostgresError && error.routine === 'RevalidateCachedQuery') return true;
  const code = 'code' in error ? String(error.code) : '';
  return (error instanceof PostgresError ? SERVER_STATES : CLIENT_CODES).test(code) || isUnavailable(error.cause);
}

/** Whether the database refused a statement, and so certainly rolled its transaction back. */
export function isRolledBack(error: unknown): boolean {
  return error instanceof PostgresError && (error.code === DEADLOCK || !isUnavailable(error));
}

export function brokenConstraint(error: unknown): string | undefined {
  return error instanceof PostgresError ? error.constraint_name : undefined;
}
