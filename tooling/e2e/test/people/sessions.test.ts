import { codeOf, signIn } from '@holdpoint/test-kit';
import { test } from '@holdpoint/test-kit/fixtures';
import { expect } from 'vitest';
import { post } from './browser-request.ts';

const newestSession = async ({ sql }) => (await sql`select id from session order by id desc limit 1`)[0];

test('a cookie does not name the session that took the id of its own', async ({ instance, owner }) => {
  const other = await instance.addPerson('other');
  const lost = await signIn(instance.url, owner.email);
  const { id } = await newestSession(instance);
  expect(await codeOf(lost.api.account.get.query())).toBe('OK');

  // As on a promoted standby that had not received the last commits.
  await instance.sql`delete from session where id = ${id}`;
  await instance.sql`select setval('session_id_seq', ${id}, false)`;
  await signIn(instance.url, other.email);
  expect((await newestSession(instance)).id).toBe(id);
  expect(await codeOf(lost.api.account.get.query())).toBe('UNAUTHORIZED');
});

test('an open stream leaves renewal to a request that can renew the cookie too', async ({ instance, owner }) => {
  const { cookie } = await signIn(instance.url, owner.email);
  const { id } = await newestSession(instance);
  const get = (path) => fetch(`${instance.url}/trpc/${path}`, { headers: { cookie } });
  const events = (await get('live.changes')).body.pipeThrough(new TextDecoderStream()).getReader();
  async function nextResync() {
    while (!(await events.read()).value.includes('resync'));
  }
  await nextResync();

  await instance.sql`
    update session set updated_at = updated_at - interval '2 days', expires_at = expires_at - interval '2 days'
    where id = ${id}`;
  // The end of another session makes the stream check its own.
  await post(instance, '/api/auth/sign-out', { cookie: (await signIn(instance.url, owner.email)).cookie });
  await nextResync();
  await events.cancel();

  expect((await get('account.get')).headers.getSetCookie()).toEqual([expect.stringContaining('Max-Age=2592000')]);
  expect((await get('account.get')).headers.getSetCookie()).toEqual([]);
});
