import { initTRPC } from '@trpc/server';
import { TRPC_ERROR_CODES_BY_KEY } from '@trpc/server/rpc';
import type { Context } from './context.ts';
import { explain, httpStatusOf } from './errors.ts';

export const trpc = initTRPC.context<Context>().create({
  // In development mode, errors would carry stack traces.
  isDev: false,
  // Proxies close a silent stream, and a browser cannot tell a dead one from a quiet one.
  sse: { ping: { enabled: true, intervalMs: 10_000 }, client: { reconnectAfterInactivityMs: 25_000 } },
  jsonl: { pingMs: 10_000 },
  errorFormatter({ error, path, ctx }) {
    const { code, message } = explain(error, ctx?.requestId);
    return { message, code: TRPC_ERROR_CODES_BY_KEY[code], data: { code, httpStatus: httpStatusOf(code), path } };
  },
});
