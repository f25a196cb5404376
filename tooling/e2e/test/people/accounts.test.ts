import { createClient } from '@holdpoint/client';
import { atOnce, codeOf, PASSWORD, requestSignIn, signIn, startInstance, tally } from '@holdpoint/test-kit';
import { test as base } from '@holdpoint/test-kit/fixtures';
import { describe, expect } from 'vitest';
import { post } from './browser-request.ts';

const test = base.extend('visitor', ({ instance }) => createClient({ url: instance.url }));

const tokenOf = (link) => new URL(link).hash.slice(1);
const credentials = (username) => ({ username, email: `${username}@example.com`, password: PASSWORD });
const accept = (visitor, link, fields) => codeOf(visitor.invitation.accept.mutate({ token: tokenOf(link), ...fields }));
const invite = (api, username, more) => api.invitation.create.mutate({ email: `${username}@example.com`, ...more });

test('the set-up link makes one administrator, and nothing else makes the first account', async () => {
  await using instance = await startInstance({ signUp: 'open' });
  await using second = await instance.addServer();
  const visitor = createClient({ url: instance.url });
  expect(await visitor.instance.get.query()).toMatchObject({ needsSetup: true });
  expect(await codeOf(visitor.account.signUp.mutate(credentials('early')))).toBe('CONFLICT');
  expect(await accept(visitor, instance.setupUrl.slice(0, -1), credentials('guesser'))).toBe('NOT_FOUND');
  expect(await accept(visitor, instance.setupUrl, { ...credentials('first'), password: 'short' })).toBe('BAD_REQUEST');

  const links = [instance.setupUrl, instance.setupUrl, second.setupUrl];
  const codes = await atOnce(3, (n) => accept(visitor, links[n], credentials(`admin${n}`)));
  expect(tally(codes)).toEqual({ OK: 1, NOT_FOUND: 2 });
  const { api } = await signIn(instance.url, `admin${codes.indexOf('OK')}@example.com`);
  expect(await api.account.get.query()).toMatchObject({ isAdmin: true, emailConfirmed: true, termsAccepted: false });

  await using later = await instance.addServer();
  expect([later.setupUrl, (await visitor.instance.get.query()).needsSetup]).toEqual([null, false]);
});

describe('an invitation', () => {
  test('makes one confirmed account, for the address invited', async ({ instance, api, visitor }) => {
    const { url } = await api.invitation.create.mutate({ email: ' Guest <Guest@Example.com>\n' });
    const shown = await visitor.invitation.inspect.mutate({ token: tokenOf(url) });
    expect(shown).toEqual({ email: 'guest@example.com', admin: false });
    expect(await accept(visitor, url, credentials('OWNER'))).toBe('CONFLICT');
    expect(await accept(visitor, url, { ...credentials('chosen'), admin: true })).toBe('OK');
    expect(await accept(visitor, url, credentials('again'))).toBe('NOT_FOUND');

    const guest = await signIn(instance.url, 'guest@example.com');
    expect(await guest.api.account.get.query()).toMatchObject({
      username: 'chosen',
      isAdmin: false,
      emailConfirmed: true,
    });
    expect(await codeOf(invite(api, 'guest'))).toBe('CONFLICT');
  });

  test('may make an administrator, and only one of those invites', async ({ api, colleague, visitor }) => {
    const { id: invitationId, url } = await invite(api, 'deputy', { admin: true });
    expect(await codeOf(invite(colleague.api, 'friend'))).toBe('FORBIDDEN');
    expect(await codeOf(colleague.api.invitation.list.query())).toBe('FORBIDDEN');
    expect(await codeOf(colleague.api.invitation.revoke.mutate({ invitationId }))).toBe('FORBIDDEN');
    expect(await codeOf(colleague.api.person.list.query())).toBe('FORBIDDEN');

    await accept(visitor, url, credentials('deputy'));
    expect((await api.person.list.query()).items).toContainEqual(
      expect.objectContaining({ username: 'deputy', isAdmin: true }),
    );
  });

  test('ends when it is revoked, replaced or too old', async ({ instance, api, visitor }) => {
    const [revoked, replaced, old] = [await invite(api, 'one'), await invite(api, 'two'), await invite(api, 'three')];
    await api.invitation.revoke.mutate({ invitationId: revoked.id });
    const current = await invite(api, 'two');
    await instance.sql`update invitation set expires_at = now() where id = ${old.id}`;

    for (const { url } of [revoked, replaced, old])
      expect(await accept(visitor, url, credentials('late'))).toBe('NOT_FOUND');
    expect((await api.invitation.list.query()).items).toMatchObject([{ id: current.id }]);
  });
});

describe('signing up', () => {
  test('is closed unless the operator opens it', async ({ instance, visitor }) => {
    const uninvited = credentials('uninvited');
    expect(await codeOf(visitor.account.signUp.mutate(uninvited))).toBe('FORBIDDEN');
    expect((await post(instance, '/api/auth/sign-up/email', {}, { ...uninvited, name: 'uninvited' })).status).toBe(404);
    expect((await requestSignIn(instance.url, uninvited.email)).status).toBe(401);
  });

  test("where open, confirms no address and takes nobody else's", async ({ instance, board, api }) => {
    await using open = await instance.addServer({ signUp: 'open' });
    const signUp = (fields) => codeOf(createClient({ url: open.url }).account.signUp.mutate(fields));
    expect(await signUp({ ...credentials('thief'), email: 'OWNER@example.com' })).toBe('CONFLICT');
    expect(await signUp({ ...credentials('walk-in'), isAdmin: true })).toBe('OK');

    const { email, ...walkIn } = await signIn(instance.url, 'walk-in@example.com');
    expect(await walkIn.api.account.get.query()).toMatchObject({ isAdmin: false, emailConfirmed: false });
    const adding = api.board.addMember.mutate({ boardId: board.id, email, role: 'viewer' });
    expect(await codeOf(adding)).toBe('PRECONDITION_FAILED');
  });

  test("with a colleague's address leaves no way in once they prove it", async ({ instance, api, visitor }) => {
    await using open = await instance.addServer({ signUp: 'open' });
    const squatted = { username: 'squatter', email: 'newcomer@example.com', password: "the squatter's own" };
    await createClient({ url: open.url }).account.signUp.mutate(squatted);
    const squatter = await signIn(instance.url, squatted.email, squatted.password);
    await squatter.api.account.acceptTerms.mutate({});
    const { key } = await squatter.api.apiKey.create.mutate({ name: 'back door' });

    expect(await accept(visitor, (await invite(api, 'newcomer')).url, credentials('newcomer'))).toBe('OK');
    expect(await codeOf(squatter.api.account.get.query())).toBe('UNAUTHORIZED');
    expect(await codeOf(createClient({ url: instance.url, apiKey: key }).account.get.query())).toBe('UNAUTHORIZED');
    expect((await requestSignIn(instance.url, squatted.email, squatted.password)).status).toBe(401);
  });
});

describe('the terms', () => {
  test('are accepted before anything is changed', async ({ instance, board, api }) => {
    const { email, ...person } = await instance.addPerson('hesitant', { acceptTerms: false });
    await api.board.addMember.mutate({ boardId: board.id, email, role: 'approver' });
    const plan = await board.planned();
    const attempts = () =>
      Promise.all([
        codeOf(person.api.board.create.mutate({ name: 'Mine' })),
        codeOf(person.api.apiKey.create.mutate({ name: 'script' })),
        codeOf(person.api.topic.post.mutate({ ...plan, content: 'Hello.' })),
        codeOf(person.api.topic.approvePlan.mutate(plan)),
      ]);
    expect(tally(await attempts())).toEqual({ PRECONDITION_FAILED: 4 });
    await person.api.account.acceptTerms.mutate({});
    expect(tally(await attempts())).toEqual({ OK: 4 });
  });

  test('are accepted again when the operator changes them, as the person read them', async ({ instance, visitor }) => {
    const { cookie } = await instance.addPerson('returning');
    await using changed = await instance.addServer({ terms: 'Be careful.' });
    const api = createClient({ url: changed.url, headers: { cookie } });
    const [old, current] = [(await visitor.instance.get.query()).terms, (await api.instance.get.query()).terms];
    expect(current.text).toBe('Be careful.');

    expect(await codeOf(api.account.acceptTerms.mutate({ version: old.version }))).toBe('CONFLICT');
    expect(await codeOf(api.board.create.mutate({ name: 'Mine' }))).toBe('PRECONDITION_FAILED');
    await api.account.acceptTerms.mutate({ version: current.version });
    expect(await codeOf(api.board.create.mutate({ name: 'Mine' }))).toBe('OK');
  });
});
