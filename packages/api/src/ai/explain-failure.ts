import { ProviderFailure, type Setting } from '@holdpoint/ai';
import { type AiMode, Refusal } from '@holdpoint/domain';
import type { Services } from '../context.ts';
import { demandOpen } from '../errors.ts';

const REWORD = 'Reword the description, and say which board and parts the device has.';
const LATER = 'Try again in a moment.';

/** What to do, for whoever can do it. */
const ADVICE: Record<Setting, Record<AiMode, string>> = {
  token: {
    token: 'Check the token in AI Settings.',
    forge: 'Ask the operator to check HOLDPOINT_AI_TOKEN.',
  },
  model: {
    token: 'Check the model in AI Settings.',
    forge: 'Ask the operator to check HOLDPOINT_AI_MODEL.',
  },
  baseUrl: {
    token: 'Check the base URL in AI Settings.',
    forge: 'Ask the operator to check HOLDPOINT_AI_BASE_URL.',
  },
  credit: {
    token: 'Check your credit with the provider.',
    forge: "Ask the operator to check the provider's credit for HOLDPOINT_AI_TOKEN.",
  },
  rateLimit: {
    token: 'Wait, or check your rate limit with the provider.',
    forge: "Wait, or ask the operator to check the provider's rate limit for HOLDPOINT_AI_TOKEN.",
  },
  timeout: {
    token: 'Try again, or choose a faster model in AI Settings.',
    forge: 'Try again, or ask the operator to check HOLDPOINT_AI_MODEL and HOLDPOINT_AI_TIMEOUT_SECONDS.',
  },
  description: { token: REWORD, forge: REWORD },
  none: { token: LATER, forge: LATER },
};

/** What to throw for whatever a request to a model threw. A line holds one thought, so that a page can translate it. */
export function explainFailure({ log, closing }: Pick<Services, 'log' | 'closing'>, mode: AiMode, error: unknown) {
  demandOpen(closing);
  if (!(error instanceof ProviderFailure)) return error;
  const { setting, message, answer } = error;
  const { status, retryAfterSeconds, quote } = answer;
  if (mode === 'forge') log.warn({ check: setting, status }, `AI FORGE failed. ${message}`);
  const lines = [
    message,
    ADVICE[setting][mode],
    retryAfterSeconds && `The provider asks you to wait ${retryAfterSeconds} s.`,
    status && `The provider answered with status ${status}.`,
    // For AI FORGE the provider's words are about the operator's account, and so not for this person.
    mode === 'forge' ? 'No Flux was spent.' : quote && `The provider said: ${quote}`,
  ];
  return new Refusal(setting === 'rateLimit' ? 'rate_limited' : 'provider_failed', lines.filter(Boolean).join('\n'));
}
