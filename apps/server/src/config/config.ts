import { homedir } from 'node:os';
import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { z } from 'zod';
import { readAgentLimits } from './agent-limits.ts';
import { readForge } from './forge.ts';
import { readMail } from './mail.ts';
import { type Flags, oneOf, type Read, reader } from './reader.ts';
import { readGitHub, readOidc } from './sign-in-providers.ts';

export type { Flags };

export const SHORTEST_SECRET = 32;

/** No shell expands the `~` of `--data=~/x`, or of a line in an environment file. */
const path = z.string().transform((text) => resolve(text.replace(/^~(?=\/|$)/, homedir)));
const port = z.string().regex(/^\d+$/).transform(Number).pipe(z.number().max(65_535));
const host = z
  .string()
  .transform((text) => text.replace(/^\[(.+)\]$/, '$1'))
  .pipe(z.union([z.ipv6(), z.hostname()]));
const origin = z
  .url({ protocol: /^https?$/ })
  .transform((text) => new URL(text))
  .refine((url) => url.href === `${url.origin}/`)
  .transform((url) => url.origin);
const addresses = z
  .string()
  .transform((text) => text.split(/[\s,]+/).filter(Boolean))
  .pipe(z.array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]).refine((range) => !range.endsWith('/0'))).min(1));
const postgresUrl = z.string().regex(/^postgres(ql)?:\/\//);
const upTo = (most: number, least = 1) =>
  z.string().regex(/^\d+$/).transform(Number).pipe(z.number().min(least).max(most));

/** What every command needs to reach the database. */
export function readStorageConfig(flags: Flags, env: NodeJS.ProcessEnv) {
  const read = reader(flags, env);
  return {
    dataDir: read('HOLDPOINT_DATA', path, 'a folder', 'data') ?? envPaths('holdpoint', { suffix: '' }).data,
    databaseUrl: read('DATABASE_URL', postgresUrl, 'a URL like postgres://user@host/name'),
    listenUrl: read('DATABASE_LISTEN_URL', postgresUrl, 'a URL like postgres://user@host/name'),
    secret: readSecret(read, 'HOLDPOINT_SECRET'),
    logLevel:
      read(
        'HOLDPOINT_LOG_LEVEL',
        oneOf('trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'),
        'trace, debug, info, warn, error, fatal or silent',
      ) ?? 'info',
  };
}

export function readServerConfig(flags: Flags, env: NodeJS.ProcessEnv) {
  const read = reader(flags, env);
  return {
    ...readStorageConfig(flags, env),
    port: read('HOLDPOINT_PORT', port, 'a whole number from 0 to 65535', 'port') ?? 4680,
    host: read('HOLDPOINT_HOST', host, 'a host name or an IP address, with no port', 'host') ?? '127.0.0.1',
    metricsToken: read(
      'HOLDPOINT_METRICS_TOKEN',
      z.string().regex(/^[!-~]{16,}$/),
      '16 characters or more with no spaces, such as the output of `openssl rand -hex 32`',
    ),
    drainSeconds: read('HOLDPOINT_DRAIN_SECONDS', upTo(300, 0), 'a whole number from 0 to 300') ?? 0,
    publicUrl: read('HOLDPOINT_URL', origin, 'an address with no path, like https://holdpoint.example.com'),
    signUp: read('HOLDPOINT_SIGN_UP', oneOf('invitation', 'open'), 'invitation or open') ?? 'invitation',
    trustProxy: read('HOLDPOINT_TRUST_PROXY', addresses, "your proxies' addresses, like 127.0.0.1,10.0.0.0/8"),
    termsFile: read('HOLDPOINT_TERMS_FILE', path, 'a Markdown file'),
    mail: readMail(read),
    providers: { oidc: readOidc(read), github: readGitHub(read) },
    agentLimits: readAgentLimits(read),
    retention: readRetention(env),
    generation: {
      forge: readForge(read),
      tokensPerCredit: read('HOLDPOINT_AI_TOKENS_PER_CREDIT', upTo(1_000_000), 'a whole number from 1 to 1000000'),
      seconds: read('HOLDPOINT_AI_TIMEOUT_SECONDS', upTo(3600), 'a whole number from 1 to 3600'),
    },
  };
}

/** In days. Posts are kept for a week at least, so that a machine which was cut off can still repeat one. */
export function readRetention(env: NodeJS.ProcessEnv) {
  const days = (variable: string, least: number) =>
    reader({}, env)(
      variable,
      upTo(36_500).refine((count) => count >= least),
      `a number of days from ${least} to 36500, or unset it`,
    );
  return {
    builds: days('HOLDPOINT_KEEP_BUILDS_DAYS', 1),
    posts: days('HOLDPOINT_KEEP_POSTS_DAYS', 7),
    events: days('HOLDPOINT_KEEP_AUDIT_DAYS', 1),
  };
}

/** Where people reach the server, for a command that prints a link while no request says so. */
export function readLinkOrigin(flags: Flags, env: NodeJS.ProcessEnv): string {
  const config = readServerConfig(flags, env);
  return config.publicUrl ?? localOrigin(config);
}

/** Where this machine reaches its own server. */
export function localOrigin({ host, port }: { host: string; port: number }): string {
  if (host === '0.0.0.0' || host === '::') return `http://localhost:${port}`;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

export function readNewSecret(env: NodeJS.ProcessEnv) {
  return readSecret(reader({}, env), 'HOLDPOINT_NEW_SECRET');
}

function readSecret(read: Read, variable: string) {
  const expected = `${SHORTEST_SECRET} characters or more, such as the output of \`openssl rand -hex 32\``;
  return read(variable, z.string().min(SHORTEST_SECRET), expected);
}
