import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { OperatorError } from '@holdpoint/store';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readServerConfig } from '../src/config/config.ts';

test('with nothing set, the server is local, by invitation and trusts no proxy', () => {
  expect(readServerConfig({}, {})).toEqual({
    dataDir: expect.stringMatching(/\/holdpoint$/),
    host: '127.0.0.1',
    drainSeconds: 0,
    port: 4680,
    signUp: 'invitation',
    logLevel: 'info',
    agentLimits: {},
    generation: {},
    retention: {},
    providers: {},
  });
});

test('a flag wins over its variable, and a blank variable is unset', () => {
  const env = { HOLDPOINT_PORT: '1', HOLDPOINT_DATA: 'data', HOLDPOINT_HOST: ' ', DATABASE_URL: '' };
  expect(readServerConfig({ port: '2' }, env)).toEqual({
    ...readServerConfig({}, {}),
    port: 2,
    dataDir: resolve('data'),
  });
});

test.each([
  ['HOLDPOINT_PORT', ' 8080\r\n', { port: 8080 }],
  ['HOLDPOINT_HOST', '[::1]', { host: '::1' }],
  ['HOLDPOINT_HOST', '0.0.0.0', { host: '0.0.0.0' }],
  ['HOLDPOINT_DATA', '~/my data/', { dataDir: join(homedir(), 'my data') }],
  ['HOLDPOINT_URL', 'HTTPS://Hold.Example.com:443/', { publicUrl: 'https://hold.example.com' }],
  ['HOLDPOINT_KEEP_AUDIT_DAYS', '365', { retention: { events: 365 } }],
  ['HOLDPOINT_DRAIN_SECONDS', '0', { drainSeconds: 0 }],
  ['HOLDPOINT_SIGN_UP', 'Open', { signUp: 'open' }],
  ['HOLDPOINT_TRUST_PROXY', '::1, 10.0.0.0/8,', { trustProxy: ['::1', '10.0.0.0/8'] }],
  ['HOLDPOINT_SECRET', `${'s'.repeat(32)}\n`, { secret: 's'.repeat(32) }],
])('%s=%j is understood', (variable, value, expected) => {
  expect(readServerConfig({}, { [variable]: value })).toMatchObject(expected);
});

test.each([
  ['HOLDPOINT_KEEP_BUILDS_DAYS', '-1'],
  ['HOLDPOINT_KEEP_POSTS_DAYS', '2'],
  ['HOLDPOINT_PORT', '65536'],
  ['HOLDPOINT_PORT', '0x50'],
  ['HOLDPOINT_HOST', 'localhost:4680'],
  ['HOLDPOINT_URL', 'hold.example.org'],
  ['HOLDPOINT_URL', 'https://example.org/holdpoint'],
  ['HOLDPOINT_URL', 'https://ada:hunter2@example.org'],
  ['HOLDPOINT_SIGN_UP', 'yes'],
  ['HOLDPOINT_DRAIN_SECONDS', '301'],
  ['HOLDPOINT_METRICS_TOKEN', 'hunter2'],
  ['HOLDPOINT_TRUST_PROXY', 'true'],
  ['HOLDPOINT_TRUST_PROXY', '10.0.0.1,0.0.0.0/0'],
  ['HOLDPOINT_LOG_LEVEL', 'loud'],
  ['HOLDPOINT_SECRET', 's'.repeat(31)],
  ['DATABASE_URL', 'mysql://ada:hunter2@db/holdpoint'],
])('%s=%j is refused by name, without being repeated', (variable, value) => {
  const read = () => readServerConfig({}, { [variable]: value });
  expect(read).toThrow(`Set ${variable} to `);
  expect(read).not.toThrow(value);
});

test('an empty flag is refused, since it is usually an unset shell variable', () => {
  expect(() => readServerConfig({ data: '' }, {})).toThrow('Set --data to a folder.');
});

test('any text is either understood or refused with advice', () => {
  const names = ['PORT', 'HOST', 'URL', 'DATA', 'SIGN_UP', 'TRUST_PROXY', 'SECRET'].map((name) => `HOLDPOINT_${name}`);
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.webUrl(),
    fc.string().map((rest) => `http://${rest}`),
  );
  const property = fc.property(fc.constantFrom(...names), text, (variable, value) => {
    try {
      readServerConfig({}, { [variable]: value });
      return true;
    } catch (error) {
      return error instanceof OperatorError;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a provider needs its client, the public address and HTTPS', () => {
  const env = {
    HOLDPOINT_URL: 'https://hold.example.com',
    HOLDPOINT_OIDC_ISSUER: 'https://id.example.com/realm/.well-known/openid-configuration',
    HOLDPOINT_OIDC_CLIENT_ID: 'id',
    HOLDPOINT_OIDC_CLIENT_SECRET: 'secret\n',
    HOLDPOINT_GITHUB_CLIENT_ID: 'id',
    HOLDPOINT_GITHUB_CLIENT_SECRET: 'secret',
  };
  const client = { clientId: 'id', clientSecret: 'secret' };
  expect(readServerConfig({}, env).providers).toEqual({
    oidc: { ...client, issuer: 'https://id.example.com/realm', name: 'SSO' },
    github: { ...client, url: 'https://github.com' },
  });
  for (const name of Object.keys(env)) expect(() => readServerConfig({}, { ...env, [name]: '' })).toThrow(name);
  expect(() => readServerConfig({}, { ...env, HOLDPOINT_OIDC_ISSUER: 'http://localhost.example.com' })).toThrow(
    'HTTPS',
  );
});
