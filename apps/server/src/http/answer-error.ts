import { explain } from '@holdpoint/api';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';

/** For errors outside the router and its adapters. Fastify's own refusals pass; a fault's message goes only to the log. */
export function answerError(error: FastifyError, request: FastifyRequest, reply: FastifyReply) {
  const { statusCode = 500 } = error;
  if (statusCode < 500) return reply.code(statusCode).send({ message: error.message });
  request.log.error({ err: error }, 'Could not answer a request.');
  const { code, message } = explain(error);
  if (code === 'SERVICE_UNAVAILABLE') return reply.code(503).header('retry-after', 2).send({ message });
  return reply.code(500).send({ message });
}
