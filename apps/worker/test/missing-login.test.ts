import { expect, test } from 'vitest';
import { isMissingLogin } from '../src/runner/agent/missing-login.ts';

test.each([
  ['Authentication required', -32000, true],
  ['{"error":{"message":"No."}}', 401, true],
  ['Internal error: CODEX_API_KEY or OPENAI_API_KEY is not set', -32603, true],
  ['Internal error: Incorrect API key provided', -32603, true],
  ['Internal error: invalid x-api-key', -32603, true],
  ['API key not valid. Please pass a valid API key.', 400, true],
  ['Error: Authentication failed with provider (HTTP 401).', undefined, true],
  ['Internal error: No such model', -32603, false],
  ['TypeError at api-key.js:401:3', -32603, false],
])('"%s" with the code %s: %s', (text, code, expected) => {
  expect(isMissingLogin(text, code)).toBe(expected);
});
