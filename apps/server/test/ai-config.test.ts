import { expect, test } from 'vitest';
import { readServerConfig } from '../src/config/config.ts';

const FORGE = { PROVIDER: 'Anthropic', MODEL: 'tinker-1', TOKEN: 'secret-1' };

function read(variables) {
  const env = Object.entries(variables).map(([name, value]) => [`HOLDPOINT_AI_${name}`, value]);
  return readServerConfig({}, Object.fromEntries(env)).generation;
}

test('there is no AI FORGE until a provider is named', () => {
  expect(read({ PROVIDER: ' ', TIMEOUT_SECONDS: '600' })).toEqual({ seconds: 600 });
});

test("the base URL is the provider's own unless it is given", () => {
  expect(read({ ...FORGE, TOKENS_PER_CREDIT: '250' })).toEqual({
    forge: { provider: 'anthropic', model: 'tinker-1', token: 'secret-1', baseUrl: 'https://api.anthropic.com/v1' },
    tokensPerCredit: 250,
  });
});

test("a server of one's own needs no token", () => {
  const { forge } = read({ PROVIDER: 'openai-compatible', MODEL: 'm', BASE_URL: 'https://llm.example/v1/' });
  expect(forge).toMatchObject({ token: null, baseUrl: 'https://llm.example/v1' });
});

test.each([
  ['PROVIDER', ''],
  ['PROVIDER', 'secret-1'],
  ['MODEL', ''],
  ['TOKEN', ''],
  ['TOKEN', 'secret 1'],
  ['BASE_URL', 'https://llm.example?key=secret-1'],
  ['TOKENS_PER_CREDIT', '0'],
  ['TIMEOUT_SECONDS', '1.5'],
])('HOLDPOINT_AI_%s=%j is refused by name, with no value repeated', (name, value) => {
  expect(() => read({ ...FORGE, [name]: value })).toThrow(new RegExp(`^(?!.*secret).*HOLDPOINT_AI_${name}\\b`));
});
