import { type Failure, LIMITS, toFailure } from '@holdpoint/api';
import { errorCodes, type FastifyError, type FastifyReply, type FastifyRequest } from 'fastify';

function fail(reply: FastifyReply, { status, code, message, retryAfterSeconds }: Failure): FastifyReply {
  if (status === 401) reply.header('www-authenticate', 'Bearer realm="Holdpoint"');
  if (retryAfterSeconds) reply.header('retry-after', retryAfterSeconds);
  return reply.code(status).send({ status: 'error', error: { code, message } });
}

export function unknownAction(reply: FastifyReply, known: readonly string[]): FastifyReply {
  return fail(reply, {
    status: 400,
    code: 'unknown_action',
    message: `Put one of these in the URL as ?action=: ${known.join(', ')}.`,
  });
}

export function wrongMethod(reply: FastifyReply, action: string, method: 'GET' | 'POST'): FastifyReply {
  const how = method === 'GET' ? 'its input in the URL' : 'its input as a JSON body';
  return fail(reply.header('allow', method), {
    status: 405,
    code: 'method_not_allowed',
    message: `Call ${action} with ${method}, and ${how}.`,
  });
}

export function answerError(error: unknown, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  if (error instanceof errorCodes.FST_ERR_CTP_BODY_TOO_LARGE) {
    return fail(reply, {
      status: 413,
      code: 'payload_too_large',
      message: `A body is at most ${LIMITS.agentBodyBytes} bytes. Send less.`,
    });
  }
  const { statusCode = 500, message } = error as FastifyError;
  if (statusCode < 500) return fail(reply, { status: 400, code: 'invalid_request', message });
  const failure = toFailure(error, request.id);
  if (failure.status >= 500) request.log.error({ err: error }, 'Could not answer an agent.');
  return fail(reply, failure);
}
