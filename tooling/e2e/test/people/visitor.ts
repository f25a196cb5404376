import { randomInt } from 'node:crypto';
import { createClient } from '@holdpoint/client';
import { PASSWORD } from '@holdpoint/test-kit';
import { URI } from 'otpauth';

/** Another address each time, so that only a test of the rate limit meets it. */
export const fromElsewhere = () => ({ 'x-forwarded-for': `198.18.${randomInt(256)}.${randomInt(256)}` });

/** What a browser does for signing in: it keeps cookies and follows redirects. */
export function visit({ url }) {
  const cookies = new Map();
  const cookie = () => [...cookies.values()].join('; ');

  async function send(target, init, headers) {
    const response = await fetch(target, {
      ...init,
      redirect: 'manual',
      headers: { ...fromElsewhere(), ...headers, cookie: cookie() },
    });
    for (const [pair] of response.headers.getSetCookie().map((line) => line.split(';')))
      cookies.set(pair.split('=')[0], pair);
    return response;
  }

  async function post(path, body, headers) {
    const init = { method: 'POST', body: JSON.stringify(body) };
    const response = await send(`${url}/api/auth/${path}`, init, {
      'content-type': 'application/json',
      origin: url,
      ...headers,
    });
    return { ...(await response.json()), status: response.status };
  }

  return {
    post,
    signIn: ({ email }, password = PASSWORD) => post('sign-in/email', { email, password }),
    /** Gives the query of the page at which the person arrives. */
    async signInThrough(provider, fields) {
      let target = new URL((await post('sign-in/social', { provider, ...fields })).url);
      while (target.pathname !== '/sign-in') {
        const response = await send(target);
        if (!response.headers.has('location'))
          throw new Error(`${target.pathname}: ${response.status} ${await response.text()}`);
        target = new URL(response.headers.get('location'), target);
      }
      return target.search;
    },
    /** The user name, or the code of the refusal. */
    who: () =>
      createClient({ url, headers: { cookie: cookie() } })
        .account.get.query()
        .then(
          ({ username }) => username,
          (error) => error.data.code,
        ),
  };
}

/** Turns on two-factor sign-in. `code` is what an authenticator app shows. */
export async function enrol(server, person) {
  const browser = visit(server);
  await browser.signIn(person);
  const { totpURI, backupCodes } = await browser.post('two-factor/enable', { password: PASSWORD });
  const code = () => URI.parse(totpURI).generate();
  await browser.post('two-factor/verify-totp', { code: code() });
  return { browser, code, backupCodes, secret: new URL(totpURI).searchParams.get('secret') };
}
