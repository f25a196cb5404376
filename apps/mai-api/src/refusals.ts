import { causeOf, describeIssue, LIMITS, Refusal } from '@holdpoint/api';
import { TRPCError } from '@trpc/server';
import { errorCodes, type FastifyError } from 'fastify';
import { ZodError } from 'zod';
import { CODES, type WireRefusal } from './answers.ts';

type Code = WireRefusal['code'];

const VALUE_CODES: Record<PropertyKey, Code> = {
  role: 'invalid_role',
  kind: 'invalid_post_kind',
  result_status: 'invalid_result_status',
};

const refusal = (code: Code, message: string): WireRefusal => ({ _res: 'err', code, message });

/** How the protocol words an error that is the caller's. Nothing for one that is the server's. */
export function toRefusal(error: unknown): WireRefusal | undefined {
  const cause = causeOf(error);
  if (cause instanceof Refusal) {
    return refusal(CODES.find((code) => code === cause.code) ?? 'invalid_request', cause.message);
  }
  if (cause instanceof ZodError && error instanceof TRPCError && error.code === 'BAD_REQUEST')
    return firstBrokenRule(cause);
  if (cause instanceof errorCodes.FST_ERR_CTP_BODY_TOO_LARGE) {
    return refusal('payload_too_large', `A body is at most ${LIMITS.bodyBytes / 1024 / 1024} MiB.`);
  }
  const { statusCode = 500, message } = cause as FastifyError;
  return statusCode < 500 ? refusal('invalid_request', message) : undefined;
}

/** `CODES` is in the order of the protocol's rules. */
function firstBrokenRule({ issues }: ZodError): WireRefusal | undefined {
  const refusals = issues.map((issue) => {
    const isTooLarge = issue.code === 'custom' && issue.params?.tooLarge;
    const code = isTooLarge ? 'payload_too_large' : (VALUE_CODES[issue.path[0] ?? ''] ?? 'invalid_request');
    return refusal(code, describeIssue(issue));
  });
  return refusals.sort((a, b) => CODES.indexOf(a.code) - CODES.indexOf(b.code))[0];
}
