import { expect, test } from 'vitest';
import { isProviderLimit } from '../src/runner/agent/provider-limit.ts';

// What each agent sent when a mock provider refused it, or what its source has for such a case.
test.each([
  ['claude', 'Internal error: Credit balance is too low {"errorKind":"billing_error"}'],
  ['claude', 'Internal error: API Error: Request rejected (429) {"errorKind":"rate_limit"}'],
  ['claude', "You've hit your weekly limit"],
  ['claude', "You're out of extra usage"],
  ['claude', 'Your org is out of usage · add funds to continue'],
  ['codex', 'You’ve hit your usage limit. Upgrade to Pro'],
  ['codex', 'Quota exceeded. Check your plan and billing details.'],
  ['codex', 'exceeded retry limit, last status: 429 Too Many Requests'],
  ['gemini', 'Rate limit exceeded. Try again later.'],
  ['gemini', 'You have exhausted your daily quota on this model.'],
  ['copilot', 'Error: 402 Insufficient credits'],
  ['copilot', "You've run out of your included AI credits for the month."],
  ['copilot', "You've reached your additional usage limit for your plan."],
  ['opencode', 'Internal error: You exceeded your current quota, please check your plan and billing details.'],
  ['opencode', 'Free usage exceeded, subscribe to Go'],
  ['goose', 'Please add credits to your account {"reason":"credits_exhausted"}'],
])('%s: "%s" is a limit', (_agent, text) => {
  expect(isProviderLimit(text)).toBe(true);
});

test.each([
  '',
  'Internal error: Incorrect API key provided {"service":"session","errorName":"APIError"}',
  'Prompt is too long: 214290 tokens exceed the limit of 200000',
  'exceeded retry limit, last status: 500 Internal Server Error',
  'TypeError at rate-limiter.js:429:17',
  'EDQUOT: disk quota exceeded, write',
  'Request too large for this model on tokens per min {"code":"rate_limit_exceeded"}',
])('"%s" is not', (text) => {
  expect(isProviderLimit(text)).toBe(false);
});
