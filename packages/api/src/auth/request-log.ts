import type { Log } from '@holdpoint/store';
import { type BetterAuthPlugin, createLogger, type Logger } from 'better-auth';
import { createAuthMiddleware } from 'better-auth/api';

export const REQUEST_ID_HEADER = 'x-request-id';

/** Better Auth's errors are mostly a caller's. Only their messages are logged: what comes with them may hold tokens. */
export function signInLogger(log: Log, reqId?: string | null): Logger {
  return { level: 'error', log: (_level, message) => log.warn(reqId ? { reqId } : {}, message) };
}

/** Makes what Better Auth logs for a request name that request. Each has its own copy of the context. */
export function requestLog(log: Log) {
  const handler = createAuthMiddleware(async ({ context, headers }) => {
    context.logger = createLogger(signInLogger(log, headers?.get(REQUEST_ID_HEADER)));
  });
  return {
    id: 'request-log',
    hooks: { before: [{ matcher: ({ headers }) => headers?.has(REQUEST_ID_HEADER) ?? false, handler }] },
  } satisfies BetterAuthPlugin;
}
