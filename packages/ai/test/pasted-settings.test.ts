import { expect, test } from 'vitest';
import { pasted } from '../src/index.ts';

test.each([
  ['openai-compatible', '', 'https://api.openai.com/v1'],
  ['openai-compatible', 'API.OpenAI.com', 'https://api.openai.com/v1'],
  ['openai-compatible', ' "https://llm.example:443/v1/chat/completions/"\n', 'https://llm.example/v1'],
  ['openai-compatible', 'https://llm.example/', 'https://llm.example'],
  ['openrouter', '<https://openrouter.ai>', 'https://openrouter.ai/api/v1'],
  ['anthropic', 'https://llm.example', 'https://llm.example/v1'],
  ['anthropic', 'https://llm.example/v1/messages', 'https://llm.example/v1'],
  ['gemini', 'https://llm.example/v1beta/models/flash:generateContent', 'https://llm.example/v1beta'],
])('for %s, %j is %s', (provider, given, baseUrl) => {
  expect(pasted.baseUrlFor(provider, pasted.baseUrl.parse(given))).toBe(baseUrl);
});

test.each([
  'ftp://llm.example',
  'https://me:secret@llm.example',
  'https://llm.example?key=secret',
  'two words',
  'https://',
])('%j is no base URL, and is not repeated', (given) => {
  const { error } = pasted.baseUrl.safeParse(given);
  expect(error.message).toContain('Must be an address');
  expect(error.message).not.toContain('secret');
});

test('a token is taken as people paste it, and cannot add a header', () => {
  for (const given of ['abc-1\r\n', '“abc-1”', 'Bearer abc-1', '\u200Babc-1'])
    expect(pasted.token.parse(given)).toBe('abc-1');
  expect(pasted.token.safeParse('abc\r\nx-other: 1').success).toBe(false);
});

test("a model's id cannot change the query of a request", () => {
  expect(pasted.model.parse(' `vendor/name-3.1:free` ')).toBe('vendor/name-3.1:free');
  expect(pasted.model.safeParse('name?alt=json').success).toBe(false);
});
