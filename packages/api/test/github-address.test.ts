import { expect, test } from 'vitest';
import { apiOf } from '../src/auth/github.ts';

test.for([
  ['https://github.com', 'https://api.github.com'],
  ['https://GitHub.com', 'https://api.github.com'],
  ['https://acme.ghe.com', 'https://api.acme.ghe.com'],
  ['https://github.example.com', 'https://github.example.com/api/v3'],
  ['https://github.com.example', 'https://github.com.example/api/v3'],
])('signing in at %s asks %s who it was', ([url, api]) => {
  expect(apiOf(url)).toBe(api);
});
