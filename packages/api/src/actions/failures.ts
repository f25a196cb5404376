import { Refusal, type RefusalCode } from '@holdpoint/domain';
import { causeOf, explain } from '../errors.ts';

const STATUSES: Partial<Record<RefusalCode, number>> = {
  unauthorized: 401,
  scope_required: 403,
  not_found: 404,
  idempotency_conflict: 409,
  build_request_open: 409,
  too_many_open_requests: 409,
  payload_too_large: 413,
  quota_exceeded: 429,
  rate_limited: 429,
};

export interface Failure {
  /** The HTTP status. From 500 on, the fault is the server's and belongs in its log. */
  status: number;
  code: string;
  message: string;
  retryAfterSeconds?: number | undefined;
}

/** How an error is put to an agent, over HTTP and MCP alike. */
export function toFailure(error: unknown, requestId?: string): Failure {
  const cause = causeOf(error);
  const status = cause instanceof Refusal && STATUSES[cause.code];
  if (status) return { status, code: cause.code, message: cause.message, retryAfterSeconds: cause.retryAfterSeconds };

  const { code, message } = explain(error, requestId);
  if (code === 'BAD_REQUEST')
    return { status: 400, code: 'invalid_request', message: `${message} Correct that and send it again.` };
  if (code === 'SERVICE_UNAVAILABLE') return { status: 503, code: 'unavailable', message, retryAfterSeconds: 2 };
  return { status: 500, code: 'internal_error', message };
}
