import { randomInt } from 'node:crypto';
import { type Client, createClient } from '@holdpoint/client';

export const PASSWORD = 'a long enough pass phrase';

export interface TestPerson {
  id: number;
  email: string;
  username: string;
  cookie: string;
  /** In a session. */
  api: Client;
}

/** Each sign-in names another address as its source, so that where the proxy is trusted no test meets the rate limit. */
export function requestSignIn(url: string, email: string, password = PASSWORD, headers = {}): Promise<Response> {
  const source = `198.18.${randomInt(256)}.${randomInt(256)}`;
  return fetch(`${url}/api/auth/sign-in/email`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', origin: url, 'x-forwarded-for': source, ...headers },
    body: JSON.stringify({ email, password }),
  });
}

export async function signIn(url: string, email: string, password = PASSWORD): Promise<TestPerson> {
  const response = await requestSignIn(url, email, password);
  if (!response.ok) throw new Error(`Could not sign in: ${response.status} ${await response.text()}`);
  const cookie = response.headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ');
  return inSession(url, cookie, email);
}

export async function inSession(url: string, cookie: string, email: string): Promise<TestPerson> {
  const api = createClient({ url, headers: { cookie, origin: url } });
  const { id, username } = await api.account.get.query();
  return { id, email, username, cookie, api };
}

/** `OK`, or the code of the tRPC error. */
export function codeOf(call: Promise<unknown>): Promise<string> {
  return call.then(
    () => 'OK',
    (error) => error.data?.code ?? Promise.reject(error),
  );
}
