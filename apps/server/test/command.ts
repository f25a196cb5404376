import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { execa } from 'execa';
import { expect, onTestFinished } from 'vitest';

export const ROOT = resolve(import.meta.dirname, '../../..');
export const DIST = join(ROOT, 'apps/server/dist');
export const PASSWORD = 'correct horse battery staple';

/** The developer's own database and settings stay out of the tests. Extra authorities would also slow each start. */
const OWN_SETTINGS = /^(DATABASE_URL$|HOLDPOINT_|NODE_ENV$|NODE_EXTRA_CA_CERTS$|TEST$|VITEST|GIT_)/;
export const CLEAN_ENV = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OWN_SETTINGS.test(name)));

/** A 0700 folder that lasts as long as the test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'holdpoint-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs the built command, or the one that `command` names. */
export function holdpoint(args, { command = [process.execPath, join(DIST, 'main.js')], env, ...options } = {}) {
  const [file, ...rest] = [...command, ...args];
  const child = execa(file, rest, { extendEnv: false, env: { ...CLEAN_ENV, ...env }, reject: false, ...options });
  onTestFinished(async () => {
    child.kill();
    await child;
  });
  return child;
}

export async function startServer(dataDir, options) {
  const child = holdpoint(['start', '--data', dataDir, '--port', '0'], options);
  const banner = await new Promise((resolve, reject) => {
    child.stdout.on('data', (chunk) => String(chunk).includes('is running at') && resolve(String(chunk)));
    child.then(({ stderr }) => reject(new Error(`The server did not start:\n${stderr}`)));
  });
  return { child, banner, url: /running at (\S+)/.exec(banner)[1] };
}

export function addUser(dataDir, name, { flags = [], ...options } = {}) {
  const person = ['--email', `${name}@example.com`, '--username', name, '--password-stdin'];
  return holdpoint(['user', 'add', ...person, '--data', dataDir, ...flags], { input: `${PASSWORD}\n`, ...options });
}

/** Signs in, and returns a way to make requests in that session: GET without a body, POST with one. */
export async function signIn(url, name) {
  const headers = { origin: url, 'content-type': 'application/json' };
  const send = async (path, body) => {
    const response = await fetch(url + path, { headers, ...(body && { method: 'POST', body: JSON.stringify(body) }) });
    const text = await response.text();
    expect(response.status, text).toBe(200);
    headers.cookie ??= response.headers
      .getSetCookie()
      .map((line) => line.split(';')[0])
      .join('; ');
    return JSON.parse(text);
  };
  const { user } = await send('/api/auth/sign-in/email', { email: `${name}@example.com`, password: PASSWORD });
  return { user, call: async (procedure, body) => (await send(`/trpc/${procedure}`, body)).result.data };
}
