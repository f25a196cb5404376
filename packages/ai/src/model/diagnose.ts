import { APICallError } from 'ai';
import { z } from 'zod';
import { ProviderFailure, type Setting } from '../failure.ts';
import { withoutToken } from './without-token.ts';

/** What a provider said, in a response or in the middle of a stream. */
interface Complaint {
  status: number | undefined;
  /** All of it, to look for codes in. */
  body: string;
  message: string | undefined;
  retryAfter: string | undefined;
}

interface Sign {
  setting: Setting;
  whatHappened: string;
  statuses?: number[];
  body?: RegExp;
}

/**
 * The first that fits counts. A status alone misleads: OpenAI reports an empty account as 429, Anthropic as 400, and
 * Gemini a bad key as 400.
 */
const SIGNS: Sign[] = [
  {
    setting: 'credit',
    whatHappened: 'The account at the provider has no credit left.',
    statuses: [402],
    body: /insufficient_quota|credit_balance|credit balance|credits are depleted|billing_error|spend_limit|API usage limits/,
  },
  {
    setting: 'rateLimit',
    whatHappened: 'The provider is getting too many requests.',
    statuses: [429],
    body: /rate_limit_e|RESOURCE_EXHAUSTED/,
  },
  {
    setting: 'description',
    whatHappened: "The provider's moderation refused the text.",
    body: /flagged_input|content_policy_violation|"content_filter"/,
  },
  { setting: 'model', whatHappened: 'The provider does not offer this model.', body: /model_not_found/ },
  {
    setting: 'token',
    whatHappened: 'The provider did not accept the token.',
    statuses: [401, 403],
    body: /API_KEY_INVALID|authentication_error/,
  },
];

export const NOT_AN_API = "The answer broke off, or did not come from this provider's API.";

/** Names the setting behind whatever the library threw or streamed. */
export function diagnose(error: unknown, token: string | null): ProviderFailure {
  const causes = causesOf(error);
  const own = causes.find((cause) => cause instanceof ProviderFailure);
  if (own) return own;

  const complaint = complaintIn(error);
  if (!complaint) {
    const code = causes.map((cause) => systemError.safeParse(cause).data?.code).find(Boolean);
    return new ProviderFailure('baseUrl', code ? `The connection to the provider failed (${code}).` : NOT_AN_API);
  }
  const { status, body, message, retryAfter } = complaint;
  const { setting, whatHappened } =
    SIGNS.find((sign) => sign.statuses?.includes(status ?? 0) || sign.body?.test(body)) ?? byStatus(complaint);
  // A complaint about the token is where it is echoed, and adds nothing. A 403 may be about a region or a guardrail.
  const quote = message && (setting !== 'token' || status === 403) ? withoutToken(message, token) : undefined;
  return new ProviderFailure(setting, whatHappened, {
    status,
    retryAfterSeconds: Number(retryAfter) || undefined,
    quote,
  });
}

function byStatus({ status = 500, message }: Complaint): Sign {
  if (status < 400) return { setting: 'baseUrl', whatHappened: 'The address redirects, and no redirect is followed.' };
  if (status >= 500 || status === 408) return { setting: 'none', whatHappened: 'The provider is down or overloaded.' };
  if (status === 404 && /model|no endpoints/i.test(message ?? '')) {
    return { setting: 'model', whatHappened: 'The provider does not offer this model.' };
  }
  if (status === 404 || !message)
    return { setting: 'baseUrl', whatHappened: "The provider's API is not at this address." };
  return { setting: 'model', whatHappened: 'The provider refused the request for this model.' };
}

const systemError = z.object({ code: z.string().regex(/^[A-Z_]{4,40}$/) });
const flatError = z.object({ object: z.literal('error'), message: z.string() });
const streamedError = z.object({ message: z.string(), code: z.int().min(400).max(599).optional().catch(undefined) });

function complaintIn(error: unknown): Complaint | undefined {
  if (APICallError.isInstance(error)) {
    const { statusCode: status = 0, responseBody: body = '', responseHeaders, message } = error;
    if (status < 300) return undefined;
    const retryAfter = responseHeaders?.['retry-after']?.match(/^\d{1,5}$/)?.[0] ?? retryDelayIn(body);
    // The library has `data` only for a body in the provider's own shape. One of no known shape, such as a web page, is not quoted.
    return { status, body, message: error.data ? message : flatMessageIn(body), retryAfter };
  }
  if (error instanceof Error) return undefined;
  const { data } = streamedError.safeParse(typeof error === 'string' ? { message: error } : error);
  const body = JSON.stringify(error);
  return data && { status: data.code, body, message: data.message, retryAfter: retryDelayIn(body) };
}

/** Mistral does not nest its errors as OpenAI does. */
function flatMessageIn(body: string): string | undefined {
  try {
    return flatError.parse(JSON.parse(body)).message;
  } catch {
    return undefined;
  }
}

/** Gemini sends no Retry-After header. */
function retryDelayIn(body: string): string | undefined {
  return /"retryDelay":\s*"(\d{1,5})[.s]/.exec(body)?.[1];
}

function causesOf(error: unknown): Error[] {
  return error instanceof Error ? [error, ...causesOf(error.cause)] : [];
}
