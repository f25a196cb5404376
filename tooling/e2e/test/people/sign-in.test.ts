import { createClient } from '@holdpoint/client';
import { codeOf, PASSWORD, requestSignIn, signIn, tally } from '@holdpoint/test-kit';
import { test } from '@holdpoint/test-kit/fixtures';
import { describe, expect } from 'vitest';
import { post } from './browser-request.ts';

const SIGN_IN = '/api/auth/sign-in/email';
const whoAmI = ({ api }) => codeOf(api.account.get.query());

test('signing in sets a cookie that scripts and other sites cannot use', async ({ instance, owner }) => {
  const response = await requestSignIn(instance.url, owner.email.toUpperCase());
  expect(response.status).toBe(200);
  expect(response.headers.getSetCookie()).toEqual([expect.stringMatching(/HttpOnly.*SameSite=(Lax|Strict)/)]);
});

test('a wrong password and an unknown address get one answer', async ({ instance, owner }) => {
  const attempt = async (email) => {
    const response = await requestSignIn(instance.url, email, 'not the pass phrase');
    return { status: response.status, cookies: response.headers.getSetCookie(), body: await response.text() };
  };
  const wrong = await attempt(owner.email);
  expect(wrong).toMatchObject({ status: 401, cookies: [] });
  expect(await attempt('nobody@example.com')).toEqual(wrong);
});

test('a malformed sign-in is a bad request', async ({ instance, owner }) => {
  const bodies = [{}, [], { email: owner.email }, { email: `a\0${owner.email}`, password: PASSWORD }];
  for (const [n, body] of bodies.entries()) {
    expect((await post(instance, SIGN_IN, { 'x-forwarded-for': `198.19.0.${n}` }, body)).status).toBe(400);
  }
});

test("loopback, a forged cookie and a worker's credentials grant nothing", async ({ instance, owner, worker }) => {
  const forged = owner.cookie.replace(/\..*/, '.forged');
  for (const headers of [{}, { 'x-forwarded-for': '127.0.0.1' }, { cookie: forged }, worker.headers]) {
    expect(await whoAmI({ api: createClient({ url: instance.url, headers }) })).toBe('UNAUTHORIZED');
  }
});

test('signing out, or expiry, ends that session alone', async ({ instance, owner }) => {
  const [leaving, expiring] = [await signIn(instance.url, owner.email), await signIn(instance.url, owner.email)];
  expect((await post(instance, '/api/auth/sign-out', { cookie: leaving.cookie })).status).toBe(200);
  expect([await whoAmI(leaving), await whoAmI(expiring)]).toEqual(['UNAUTHORIZED', 'OK']);
  await instance.sql`update session set expires_at = now() - interval '1 second' where id = (select max(id) from session)`;
  expect([await whoAmI(expiring), await whoAmI(owner)]).toEqual(['UNAUTHORIZED', 'OK']);
});

test('changing a password needs the old one, and can end the other sessions', async ({ instance }) => {
  const person = await instance.addPerson('changer');
  const elsewhere = await signIn(instance.url, person.email);
  const change = (currentPassword, newPassword) => {
    const body = { currentPassword, newPassword, revokeOtherSessions: true };
    return post(instance, '/api/auth/change-password', { cookie: person.cookie }, body);
  };

  expect((await change('not the pass phrase', 'another pass phrase')).status).toBe(400);
  expect((await change(PASSWORD, 'short')).status).toBe(400);
  expect((await change(PASSWORD, 'another pass phrase')).status).toBe(200);
  expect(await whoAmI(elsewhere)).toBe('UNAUTHORIZED');
  expect((await requestSignIn(instance.url, person.email)).status).toBe(401);
  expect((await requestSignIn(instance.url, person.email, 'another pass phrase')).status).toBe(200);
});

describe('the rate limit on signing in', () => {
  // The malformed body costs the server no password hash, and counts all the same.
  async function statusesOf(server, headersOf) {
    const statuses = [];
    for (let n = 0; n < 8; n++) statuses.push((await post(server, SIGN_IN, headersOf(n))).status);
    return tally(statuses);
  }

  test('is not fooled by forwarding headers when no proxy is trusted', async ({ instance }) => {
    await using direct = await instance.addServer({ trustProxy: undefined });
    const names = ['x-forwarded-for', 'x-real-ip', 'x-holdpoint-client-ip'];
    const claiming = (n) => Object.fromEntries(names.map((name) => [name, `198.19.1.${n}`]));
    expect(await statusesOf(direct, claiming)).toEqual({ 400: 5, 429: 3 });
  });

  test('follows the address that a trusted proxy added, and holds for the right password', async ({
    instance,
    owner,
  }) => {
    const behindProxy = (n) => ({ 'x-forwarded-for': `198.19.2.${n}, 198.19.3.1` });
    expect(await statusesOf(instance, behindProxy)).toEqual({ 400: 5, 429: 3 });
    expect((await requestSignIn(instance.url, owner.email, PASSWORD, behindProxy(9))).status).toBe(429);
    expect((await requestSignIn(instance.url, owner.email)).status).toBe(200);
  });
});

describe('origins', () => {
  const createBoard = (server, headers) => post(server, '/trpc/board.create', headers, { name: 'Shop' });

  test.for(['localhost', '127.0.0.1'])('a page at %s signs in and makes changes', async (name, { instance, owner }) => {
    const host = `${name}:${new URL(instance.url).port}`;
    const page = { host, origin: `http://${host}`, 'x-forwarded-for': '198.19.4.1' };
    const { cookie } = await post(instance, SIGN_IN, page, { email: owner.email, password: PASSWORD });
    expect((await createBoard(instance, { ...page, cookie })).status).toBe(200);
  });

  test("another site's page can neither use a cookie, nor sign in or out", async ({ instance, owner }) => {
    const { cookie, email } = owner;
    for (const origin of ['https://other.example', 'null', 'http://127.0.0.1:1', `${instance.url}.other.example`]) {
      expect((await createBoard(instance, { origin, cookie })).body.error.data.code).toBe('FORBIDDEN');
      expect((await post(instance, SIGN_IN, { origin }, { email, password: PASSWORD })).status).toBe(403);
      expect((await post(instance, '/api/auth/sign-out', { origin, cookie })).status).toBe(403);
    }
    expect(await whoAmI(owner)).toBe('OK');
  });

  test('a link cannot cause a mutation', async ({ instance, owner, board }) => {
    const input = encodeURIComponent(JSON.stringify({ boardId: board.id }));
    const response = await fetch(`${instance.url}/trpc/board.pause?input=${input}`, {
      headers: { cookie: owner.cookie },
    });
    expect(response.status).toBe(405);
  });

  test('behind a proxy, the public URL is the origin, and is in links and cookies', async ({ instance, owner }) => {
    const origin = 'https://holdpoint.example';
    await using proxied = await instance.addServer({ publicUrl: `${origin}/` });
    const page = { origin, 'x-forwarded-for': '198.19.5.1' };
    const { cookie, setCookie } = await post(proxied, SIGN_IN, page, { email: owner.email, password: PASSWORD });
    expect(setCookie).toMatch(/; Secure/);

    const headers = { origin, cookie, 'x-forwarded-host': 'other.example' };
    const { body } = await post(proxied, '/trpc/invitation.create', headers, { email: 'guest@example.com' });
    expect(body.result.data.url.startsWith(`${origin}/invite#`)).toBe(true);
    expect((await createBoard(proxied, { ...headers, origin: 'https://other.example' })).status).toBe(403);
  });
});
