import { explain, httpStatusOf, REQUEST_ID_HEADER } from '@holdpoint/api';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { retryAfter } from './router-door.ts';

/** For errors outside the router and its adapters. Fastify's own refusals pass; a fault's message goes only to the log. */
export function answerError(error: FastifyError, request: FastifyRequest, reply: FastifyReply) {
  // No hook has run for an address that cannot be read.
  reply.header(REQUEST_ID_HEADER, request.id);
  if (error.statusCode && error.statusCode < 500) return reply.code(error.statusCode).send({ message: error.message });
  const { code, message } = explain(error, request.id);
  const status = httpStatusOf(code);
  if (status >= 500) request.log.error({ err: error }, 'Could not answer a request.');
  return reply.code(status).headers(retryAfter(error)).send({ message });
}
