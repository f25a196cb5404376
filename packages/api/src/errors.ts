import { Refusal, type RefusalCode } from '@holdpoint/domain';
import { isUnavailable } from '@holdpoint/store';
import { type TRPC_ERROR_CODE_KEY, TRPCError } from '@trpc/server';
import { getHTTPStatusCodeFromError } from '@trpc/server/http';
import { ZodError } from 'zod';

const CODES: Record<RefusalCode, TRPC_ERROR_CODE_KEY> = {
  not_signed_in: 'UNAUTHORIZED',
  not_found: 'NOT_FOUND',
  forbidden: 'FORBIDDEN',
  bad_input: 'BAD_REQUEST',
  wrong_state: 'CONFLICT',
  stale: 'CONFLICT',
  taken: 'CONFLICT',
  terms_not_accepted: 'PRECONDITION_FAILED',
  address_not_confirmed: 'PRECONDITION_FAILED',
  rate_limited: 'TOO_MANY_REQUESTS',
  not_enough_flux: 'CONFLICT',
  provider_failed: 'UNPROCESSABLE_CONTENT',
  unauthorized_or_pending: 'UNAUTHORIZED',
  board_not_found: 'NOT_FOUND',
  topic_not_found: 'NOT_FOUND',
  client_msg_id_conflict: 'CONFLICT',
  claim_lost: 'CONFLICT',
  plan_not_allowed: 'BAD_REQUEST',
  plan_must_complete_task: 'BAD_REQUEST',
  deploy_result_required: 'BAD_REQUEST',
  terminal_result_required: 'BAD_REQUEST',
  commit_sha_required: 'BAD_REQUEST',
  invalid_commit_sha: 'BAD_REQUEST',
  repo_not_ready: 'PRECONDITION_FAILED',
  repo_unavailable: 'PRECONDITION_FAILED',
  commit_not_pushed: 'PRECONDITION_FAILED',
  unauthorized: 'UNAUTHORIZED',
  scope_required: 'FORBIDDEN',
  payload_too_large: 'BAD_REQUEST',
  idempotency_conflict: 'CONFLICT',
  build_request_open: 'CONFLICT',
  too_many_open_requests: 'CONFLICT',
  quota_exceeded: 'TOO_MANY_REQUESTS',
};

/** What a caller is told of an error. A fault's own message may hold SQL or paths, so it goes only to the log. */
export function explain(error: unknown, requestId?: string): { code: TRPC_ERROR_CODE_KEY; message: string } {
  const cause = causeOf(error);
  if (cause instanceof Refusal) return { code: CODES[cause.code], message: cause.message };
  if (isUnavailable(cause)) {
    return {
      code: 'SERVICE_UNAVAILABLE',
      message: 'Holdpoint cannot reach its database just now. Try again in a moment.',
    };
  }
  if (error instanceof TRPCError && error.code !== 'INTERNAL_SERVER_ERROR') {
    return { code: error.code, message: cause instanceof ZodError ? describeIssue(cause.issues[0]) : error.message };
  }
  return {
    code: 'INTERNAL_SERVER_ERROR',
    message: `Something went wrong in Holdpoint. The server's log has the details.${requestId ? ` Request id: ${requestId}` : ''}`,
  };
}

export function httpStatusOf(code: TRPC_ERROR_CODE_KEY): number {
  return getHTTPStatusCodeFromError(new TRPCError({ code }));
}

/** What a procedure threw, without tRPC's wrapper. */
export function causeOf(error: unknown): unknown {
  return error instanceof TRPCError ? (error.cause ?? error) : error;
}

export function describeIssue(issue: ZodError['issues'][number] | undefined): string {
  const sentence = issue?.message
    .replace(/^Invalid input: expected .*, received undefined$/, 'Is required')
    .replace(/[^.?]$/, '$&.');
  return [issue?.path.join('.'), sentence].filter(Boolean).join(': ');
}

/** Ends a call that the server has no time left for, in a way that makes its client try again. */
export function demandOpen(closing: AbortSignal): void {
  if (closing.aborted) throw new TRPCError({ code: 'SERVICE_UNAVAILABLE', message: 'The server is shutting down.' });
}
