import { z } from 'zod';

export const CODES = [
  'unauthorized_or_pending',
  'payload_too_large',
  'invalid_request',
  'invalid_role',
  'invalid_post_kind',
  'invalid_result_status',
  'client_msg_id_conflict',
  'claim_lost',
  'plan_not_allowed',
  'plan_must_complete_task',
  'deploy_result_required',
  'terminal_result_required',
  'commit_sha_required',
  'invalid_commit_sha',
  'repo_not_ready',
  'repo_unavailable',
  'commit_not_pushed',
  'topic_not_found',
  'board_not_found',
  'rate_limited',
] as const;

const refusal = z
  .object({ _res: z.literal('err'), code: z.enum(CODES), message: z.string() })
  .meta({ id: 'Refusal', description: 'The call changed nothing, but for a late `deploy_result`.' });
export type WireRefusal = z.infer<typeof refusal>;

/** Every answer, good or bad, is HTTP 200. */
export function answer<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.discriminatedUnion('_res', [z.object({ _res: z.literal('ok'), ...shape }), refusal]);
}

export function ok<const Fields extends object>(fields: Fields) {
  return { _res: 'ok' as const, ...fields };
}

export const seconds = z.int().meta({ description: 'Unix time in seconds.' });
export const toSeconds = (time: Date) => Math.floor(time.getTime() / 1000);

export const bit = z.literal([0, 1]);
export const toBit = (value: boolean): 0 | 1 => (value ? 1 : 0);
