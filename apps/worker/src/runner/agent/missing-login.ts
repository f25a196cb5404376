import { RequestError } from '@agentclientprotocol/sdk/unstable';

/** ACP's own, and the HTTP status that Gemini CLI hands on. */
const CODES = [RequestError.authRequired().code, 401];

/** Most agents use ACP's code only while they have no key at all, and hand on the provider's words when it is refused. */
const REFUSALS = [
  /\b(incorrect|invalid|missing) (x-)?api[ _-]?key|api[ _-]?key (is )?(not valid|not set|missing|invalid|expired)/i,
  /\bauthentication[ _](failed|error)|\b401 unauthorized/i,
];

export const isMissingLogin = (text: string, code?: number): boolean =>
  CODES.some((known) => known === code) || REFUSALS.some((refusal) => refusal.test(text));
