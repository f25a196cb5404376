import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { PROVIDER_NAMES, PROVIDERS, pasted } from '@holdpoint/ai';
import type { AgentLimits } from '@holdpoint/api';
import { OperatorError } from '@holdpoint/store';
import envPaths from 'env-paths';
import { z } from 'zod';

export const SHORTEST_SECRET = 32;

export interface Flags {
  data?: string;
  port?: string;
  host?: string;
}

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
const oneOf = <const Word extends string>(...words: Word[]) => z.string().toLowerCase().pipe(z.enum(words));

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

type Read = ReturnType<typeof reader>;

function readSecret(read: Read, variable: string) {
  const expected = `${SHORTEST_SECRET} characters or more, such as the output of \`openssl rand -hex 32\``;
  return read(variable, z.string().min(SHORTEST_SECRET), expected);
}

function readMail(read: Read) {
  const smtpUrl = read(
    'HOLDPOINT_SMTP_URL',
    z.url({ protocol: /^smtps?$/, hostname: /./ }),
    'a URL like smtps://user:password@host',
  );
  if (!smtpUrl) return undefined;
  const from = read(
    'HOLDPOINT_MAIL_FROM',
    z.string().regex(/^[^\r\n]+@[^\r\n]+$/),
    'an address, like holdpoint@example.com',
  );
  if (from && read('HOLDPOINT_URL', z.string(), 'an address')) return { smtpUrl, from };
  throw new OperatorError('To send mail, also set HOLDPOINT_MAIL_FROM, and HOLDPOINT_URL for the links in it.');
}

/** A client's secret and people's tokens go there, so they cross no network in the clear. */
const providerUrl = z
  .url({ protocol: /^https?$/ })
  .refine((text) => /^(https:|http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?(\/|$))/i.test(text))
  .transform((text) => text.replace(/\/\.well-known\/openid-configuration$/, '').replace(/\/+$/, ''));

function readOidc(read: Read) {
  const issuer = read('HOLDPOINT_OIDC_ISSUER', providerUrl, 'an HTTPS address, like https://id.example.com');
  const client = readClient(read, 'HOLDPOINT_OIDC', issuer !== undefined);
  if (!client) return undefined;
  if (!issuer) throw new OperatorError('To sign in through OIDC, also set HOLDPOINT_OIDC_ISSUER.');
  return { ...client, issuer, name: read('HOLDPOINT_OIDC_NAME', z.string().max(40), 'at most 40 characters') ?? 'SSO' };
}

function readGitHub(read: Read) {
  const url = read('HOLDPOINT_GITHUB_URL', providerUrl, 'an HTTPS address, like https://github.example.com');
  const client = readClient(read, 'HOLDPOINT_GITHUB', url !== undefined);
  return client && { ...client, url: url ?? 'https://github.com' };
}

function readClient(read: Read, prefix: string, isWanted: boolean) {
  const clientId = read(`${prefix}_CLIENT_ID`, z.string(), "the client's id");
  const clientSecret = read(`${prefix}_CLIENT_SECRET`, z.string(), "the client's secret");
  if (!clientId && !clientSecret && !isWanted) return undefined;
  if (clientId && clientSecret && read('HOLDPOINT_URL', z.string(), 'an address')) return { clientId, clientSecret };
  throw new OperatorError(
    `To sign in through a provider, set ${prefix}_CLIENT_ID, ${prefix}_CLIENT_SECRET, and HOLDPOINT_URL for the way back.`,
  );
}

function readForge(read: Read) {
  const names = 'openai-compatible, openrouter, gemini or anthropic';
  const provider = read('HOLDPOINT_AI_PROVIDER', oneOf(...PROVIDER_NAMES), names);
  const model = read('HOLDPOINT_AI_MODEL', pasted.model, "a model's id, as its provider spells it");
  const token = read('HOLDPOINT_AI_TOKEN', pasted.token, 'the token alone, with no spaces') || null;
  const baseUrl = read('HOLDPOINT_AI_BASE_URL', pasted.baseUrl, 'an address like https://api.example.com/v1') ?? '';
  if (!provider && !model && !token && !baseUrl) return undefined;
  if (!provider) throw new OperatorError(`For AI FORGE, also set HOLDPOINT_AI_PROVIDER to ${names}.`);
  if (!model) throw new OperatorError('For AI FORGE, also set HOLDPOINT_AI_MODEL.');
  if (!token && (PROVIDERS[provider].needsToken || !baseUrl)) {
    throw new OperatorError('For AI FORGE, also set HOLDPOINT_AI_TOKEN.');
  }
  return { provider, model, token, baseUrl: pasted.baseUrlFor(provider, baseUrl) };
}

const AGENT_LIMITS: Record<keyof AgentLimits, string> = {
  readsPerHour: 'HOLDPOINT_AGENT_READS_PER_HOUR',
  requestsPerDay: 'HOLDPOINT_AGENT_REQUESTS_PER_DAY',
  buildsPerDay: 'HOLDPOINT_AGENT_BUILDS_PER_DAY',
  openRequests: 'HOLDPOINT_AGENT_OPEN_REQUESTS',
  openBuilds: 'HOLDPOINT_AGENT_OPEN_BUILDS',
  activeAgents: 'HOLDPOINT_AGENTS_PER_PERSON',
};

/** Only those that are set. */
function readAgentLimits(read: Read): Partial<AgentLimits> {
  const count = z
    .string()
    .regex(/^\d{1,9}$/)
    .transform(Number);
  const limits = Object.entries(AGENT_LIMITS).map(([name, variable]) => [
    name,
    read(variable, count, 'a whole number of up to 9 digits'),
  ]);
  return Object.fromEntries(limits.filter(([, limit]) => limit !== undefined));
}

/** A flag wins over its variable, and a blank variable is unset. An error never repeats a value: it may be a secret. */
function reader(flags: Flags, env: NodeJS.ProcessEnv) {
  return <Value>(variable: string, schema: z.ZodType<Value, string>, expected: string, flag?: keyof Flags) => {
    const given = flag && flags[flag];
    const text = (given ?? env[variable])?.trim();
    if (!text && given === undefined) return undefined;
    const result = schema.safeParse(text || undefined);
    if (result.success) return result.data;
    throw new OperatorError(`Set ${given === undefined ? variable : `--${flag}`} to ${expected}.`);
  };
}
