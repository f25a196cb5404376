import { ProviderFailure, type Setting } from '@holdpoint/ai';
import { type AiMode, Refusal, type RefusalCode } from '@holdpoint/domain';
import type { Services } from '../context.ts';
import { demandOpen } from '../errors.ts';

const REWORD = 'Reword the description, and say which board and parts the device has.';
const LATER = 'Try again in a moment.';

/** What to do, for whoever can do it. */
const ADVICE: Record<Setting, { code: RefusalCode } & Record<AiMode, string>> = {
  token: {
    code: 'ai_token',
    token: 'Check the token in AI Settings.',
    forge: 'Ask the operator to check HOLDPOINT_AI_TOKEN.',
  },
  model: {
    code: 'ai_model',
    token: 'Check the model in AI Settings.',
    forge: 'Ask the operator to check HOLDPOINT_AI_MODEL.',
  },
  baseUrl: {
    code: 'ai_base_url',
    token: 'Check the base URL in AI Settings.',
    forge: 'Ask the operator to check HOLDPOINT_AI_BASE_URL.',
  },
  credit: {
    code: 'ai_credit',
    token: 'Check your credit with the provider.',
    forge: "Ask the operator to check the provider's credit for HOLDPOINT_AI_TOKEN.",
  },
  rateLimit: {
    code: 'ai_rate_limit',
    token: 'Wait, or check your rate limit with the provider.',
    forge: "Wait, or ask the operator to check the provider's rate limit for HOLDPOINT_AI_TOKEN.",
  },
  timeout: {
    code: 'ai_timeout',
    token: 'Try again, or choose a faster model in AI Settings.',
    forge: 'Try again, or ask the operator to check HOLDPOINT_AI_MODEL and HOLDPOINT_AI_TIMEOUT_SECONDS.',
  },
  description: { code: 'ai_description', token: REWORD, forge: REWORD },
  none: { code: 'ai_unavailable', token: LATER, forge: LATER },
};

/** What to throw for whatever a request to a model threw. */
export function explainFailure({ log, closing }: Pick<Services, 'log' | 'closing'>, mode: AiMode, error: unknown) {
  demandOpen(closing);
  if (!(error instanceof ProviderFailure)) return error;
  const { setting, message, quote } = error;
  const { code, [mode]: advice } = ADVICE[setting];
  if (mode === 'token') return new Refusal(code, `${message} ${advice}${quote ? ` It said: “${quote}”` : ''}`);
  // The provider's words are about the operator's account, and so not for this person.
  log.warn({ setting }, `AI FORGE failed. ${message}`);
  return new Refusal(setting === 'description' ? code : 'ai_forge', `${message} ${advice} No Flux was spent.`);
}
