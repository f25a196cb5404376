import { type Client, createClient } from '@holdpoint/client';
import { ask } from './ask.ts';
import { Failure } from './failure.ts';
import { readSaved } from './read-text.ts';

export interface ConnectionFlags {
  url?: string;
  keyFile?: string;
}

export interface Connection {
  api: Client;
  origin: string;
}

const DEFAULT_URL = 'http://127.0.0.1:4680';
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export async function connect(flags: ConnectionFlags): Promise<Connection> {
  const origin = readOrigin(flags.url ?? (process.env.HOLDPOINT_URL || DEFAULT_URL));
  const apiKey = await readKey(flags.keyFile);
  return { origin, api: createClient({ url: origin, apiKey, fetch: ask }) };
}

/** Any page's address will do, as copied from the browser. */
export function readOrigin(given: string): string {
  const text = given.trim();
  const hasScheme = text.includes('://');
  const whole = hasScheme ? text : `https://${text}`;
  if (!/^https?:/i.test(whole) || !URL.canParse(whole))
    throw new Failure(
      'usage',
      "Give the server's address with --url or HOLDPOINT_URL, like https://holdpoint.example.com.",
    );
  const { protocol, hostname, host, origin } = new URL(whole);
  if (LOOPBACK.test(hostname)) return hasScheme ? origin : `http://${host}`;
  if (protocol === 'http:')
    throw new Failure('usage', `Your key is not sent over plain HTTP to ${host}. Use its https:// address.`);
  return origin;
}

async function readKey(flag: string | undefined): Promise<string> {
  const { HOLDPOINT_API_KEY: variable, HOLDPOINT_API_KEY_FILE: named } = process.env;
  const file = flag ?? (variable ? undefined : named);
  const text = file ? await readSaved(file) : variable;
  if (!text)
    throw new Failure('key', 'Make an API key on your account page, and put it in HOLDPOINT_API_KEY or a --key-file.');
  // With whatever came along: quotes, "Bearer", or the rest of a line from an .env file.
  const [key, ...others] = new Set(text.replace(/\p{Cf}/gu, '').match(/\bhp_\w+/g));
  if (key && others.length === 0) return key;
  throw new Failure('key', `${file ?? 'HOLDPOINT_API_KEY'} must hold one API key, which starts with hp_.`);
}
