import { expect, test } from 'vitest';
import { languageModel } from '../src/model/language-model.ts';

test.each([
  ['https://api.openai.com/v1', 'max_completion_tokens'],
  ['https://llm.example/v1', 'max_tokens'],
])('%s is given the limit on output as %s', async (baseUrl, field) => {
  // Nothing is sent: this stands in for the network.
  const bodies = [];
  const fetch = async (_url, { body }) => {
    bodies.push(JSON.parse(body));
    return new Response('');
  };
  const model = await languageModel({ provider: 'openai-compatible', model: 'm', baseUrl, token: null }, fetch);
  await model.doStream({ prompt: [], maxOutputTokens: 7 });
  expect(Object.entries(bodies[0]).filter(([name]) => name.startsWith('max_'))).toEqual([[field, 7]]);
});
