import { type Failure, LIMITS, toFailure } from '@holdpoint/api';
import { errorCodes, type FastifyError, type FastifyReply, type FastifyRequest } from 'fastify';

const PARSE_ERROR = -32700;

/** For what fails before a message is read, and so has no id to answer to. */
export function refuseExchange(reply: FastifyReply, failure: Failure): FastifyReply {
  const { status, code, message, retryAfterSeconds } = failure;
  if (status === 401) reply.header('www-authenticate', 'Bearer realm="Holdpoint"');
  if (retryAfterSeconds) reply.header('retry-after', retryAfterSeconds);
  // MCP wants a server's own codes outside JSON-RPC's range, and an unknown id left out, not null.
  const error = { code: status === 400 ? PARSE_ERROR : status, message, data: { code } };
  return reply.code(status).send({ jsonrpc: '2.0', error });
}

export const TOO_LARGE: Failure = {
  status: 413,
  code: 'payload_too_large',
  message: `A tool's arguments are at most ${LIMITS.agentBodyBytes} bytes of JSON. Send less.`,
};

export function answerError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  if (error instanceof errorCodes.FST_ERR_CTP_BODY_TOO_LARGE) return refuseExchange(reply, TOO_LARGE);
  const { statusCode: status = 500 } = error;
  if (status < 500) {
    const message = 'Send one JSON-RPC message, as application/json.';
    return refuseExchange(reply, { status, code: 'invalid_request', message });
  }
  const failure = toFailure(error, request.id);
  if (failure.status >= 500) request.log.error({ err: error }, 'Could not answer an MCP client.');
  return refuseExchange(reply, failure);
}
