import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { RunnerConfig } from '../src/runner/config/schema.ts';
import { Secrets } from '../src/runner/secrets.ts';
import { test, write } from './user-account.ts';

const secretsOf = (agent) => new Secrets(RunnerConfig.parse({ agent }));

test.for([
  ['claude', '.claude/settings.json', '{"env":{"ANTHROPIC_AUTH_TOKEN":"planted-key-1"}}'],
  ['codex', '.codex/config.toml', 'http_headers = { Authorization = "Bearer planted-key-1" }'],
  ['gemini', '.gemini/.env', 'GEMINI_API_KEY=planted-key-1'],
  ['opencode', '.config/opencode/opencode.json', '{ "options": { "apiKey": "planted-key-1" } }'],
])('a key in the settings of %s is masked', ([name, file, text], { user }) => {
  write(join(user.home, file), text);
  expect(secretsOf({ name }).mask('It is planted-key-1.')).toBe('It is [secret].');
});

test.for([
  ['codex', '.codex/config.toml', 'env_key = "OPENAI_API_KEY"'],
  ['opencode', '.config/opencode/opencode.json', '{ "apiKey": "{env:SHOP_MODEL}" }'],
])('settings of %s that only name a variable hold no secret', ([name, file, text], { user }) => {
  write(join(user.home, file), text);
  expect(secretsOf({ name }).credentialsIn(text)).toEqual([]);
});

test('a file that cannot be read does not keep the others from being masked', ({ user }) => {
  symlinkSync('loop', join(user.home, 'loop'));
  write(join(user.home, 'login'), 'token: planted-key-1');
  expect(secretsOf({ command: 'agent', login: ['~/loop', '~/login'] }).mask('planted-key-1')).toBe('[secret]');
});
