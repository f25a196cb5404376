import { causeOf, demandModestJson, explain, httpStatusOf, Refusal } from '@holdpoint/api';
import { TRPCError } from '@trpc/server';
import { TRPC_ERROR_CODES_BY_KEY } from '@trpc/server/rpc';
import type { FastifyError, FastifyInstance } from 'fastify';

const CODES = { 413: 'PAYLOAD_TOO_LARGE', 415: 'UNSUPPORTED_MEDIA_TYPE' } as const;

/** The `Retry-After` of an answer with this error, where waiting is all that it takes. */
export function retryAfter(error: unknown): { 'retry-after'?: string } {
  const cause = causeOf(error);
  if (cause instanceof Refusal) return cause.retryAfterSeconds ? { 'retry-after': `${cause.retryAfterSeconds}` } : {};
  return explain(error).code === 'SERVICE_UNAVAILABLE' ? { 'retry-after': '2' } : {};
}

/** Holds tRPC's input to the limits of all JSON, and words as tRPC would whatever is refused before it reaches the router. */
export function guardRouter(app: FastifyInstance): void {
  app.addHook<{ Querystring: { input?: unknown } }>('preValidation', ({ body, query }, _reply, done) => {
    // A form, which no procedure takes. tRPC would parse it all the same.
    if (body !== undefined && typeof body !== 'string')
      throw new TRPCError({ code: 'UNSUPPORTED_MEDIA_TYPE', message: 'Send the input as application/json.' });
    demandModestJson(body ?? '');
    demandModestJson(String(query.input ?? ''));
    done();
  });

  app.setErrorHandler<FastifyError>((error, request, reply) => {
    const { statusCode = 500 } = error;
    const { code, message } =
      statusCode < 500
        ? { code: CODES[statusCode as keyof typeof CODES] ?? 'BAD_REQUEST', message: error.message }
        : explain(error, request.id);
    const httpStatus = httpStatusOf(code);
    if (httpStatus >= 500) request.log.error({ err: error }, 'Could not answer a request.');
    const answer = { error: { message, code: TRPC_ERROR_CODES_BY_KEY[code], data: { code, httpStatus } } };
    return reply.code(httpStatus).headers(retryAfter(error)).header('cache-control', 'no-store').send(answer);
  });
}
