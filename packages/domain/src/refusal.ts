/** Why a command is refused. Callers switch on these; the adapters spell them for their wire. */
export type RefusalCode =
  // To people.
  | 'not_signed_in'
  | 'not_found'
  | 'forbidden'
  | 'bad_input'
  | 'wrong_state'
  | 'stale'
  | 'taken'
  | 'terms_not_accepted'
  | 'address_not_confirmed'
  | 'rate_limited'
  | 'not_enough_flux'
  | 'provider_failed'
  // To workers.
  | 'unauthorized_or_pending'
  | 'board_not_found'
  | 'topic_not_found'
  | 'client_msg_id_conflict'
  | 'claim_lost'
  | 'plan_not_allowed'
  | 'plan_must_complete_task'
  | 'deploy_result_required'
  | 'terminal_result_required'
  | 'commit_sha_required'
  | 'invalid_commit_sha'
  | 'repo_not_ready'
  | 'repo_unavailable'
  | 'commit_not_pushed'
  // To agents.
  | 'unauthorized'
  | 'scope_required'
  | 'payload_too_large'
  | 'idempotency_conflict'
  | 'build_request_open'
  | 'too_many_open_requests'
  | 'quota_exceeded';

/** A "no" that the caller can act on. Its message says what happened and what to do, and is safe to show. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly code: RefusalCode;
  /** Where waiting is all that it takes. */
  readonly retryAfterSeconds: number | undefined;

  constructor(code: RefusalCode, message: string, retryAfterSeconds?: number) {
    super(message);
    this.code = code;
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

/** Ends the command. `decide` turns this into a refusal and drops whatever the command had changed so far. */
export function refuse(code: RefusalCode, message: string, retryAfterSeconds?: number): never {
  throw new Refusal(code, message, retryAfterSeconds);
}
