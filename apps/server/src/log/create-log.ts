import { type DestinationStream, type Logger, pino } from 'pino';

/** What says which error it was. Its other fields can hold the row that the database refused, or a request's raw bytes. */
const ERROR_FIELDS = ['code', 'syscall', 'responseCode', 'constraint_name', 'table_name', 'column_name'];

/** JSON lines. An error or a request can be logged whole, since only what is safe of them is written. */
export function createLog(level: string, destination: DestinationStream = process.stderr): Logger {
  const req = ({ method }: { method: string }) => ({ method });
  return pino({ level, serializers: { err: describeError, req } }, destination);
}

function describeError(error: unknown, depth = 0): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const cause = error.cause ?? (error instanceof AggregateError ? error.errors[0] : undefined);
  return {
    type: error.name,
    message: error.message,
    stack: error.stack,
    ...Object.fromEntries(ERROR_FIELDS.map((field) => [field, Reflect.get(error, field)])),
    ...(cause instanceof Error && depth < 3 && { cause: describeError(cause, depth + 1) }),
  };
}
