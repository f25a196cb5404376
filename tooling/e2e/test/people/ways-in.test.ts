import { createClient } from '@holdpoint/client';
import { codeOf, PASSWORD, tally } from '@holdpoint/test-kit';
import { afterAll, describe, expect, test } from 'vitest';
import { listenOnLoopback } from './loopback.ts';
import { startTeamInstance } from './team-instance.ts';
import { enrol, fromElsewhere, visit } from './visitor.ts';
import { watch } from './watch.ts';

const { instance, oidc, github, linksMailedTo, close } = await startTeamInstance({ signUp: 'open' });
afterAll(close);
const admin = await instance.addPerson('admin', { admin: true });
const stranger = createClient({ url: instance.url });

const NEW_PASSWORD = 'another long pass phrase';
const reset = (link) =>
  visit(instance).post('reset-password', { token: new URL(link).hash.slice(1), newPassword: NEW_PASSWORD });

async function signUp(username) {
  const email = `${username}@example.com`;
  await stranger.account.signUp.mutate({ email, username, password: PASSWORD });
  return { id: username, email };
}

async function askForLink(person) {
  const count = linksMailedTo(person).length;
  await stranger.account.requestReset.mutate({ email: person.email });
  await expect.poll(() => linksMailedTo(person), { timeout: 10_000 }).toHaveLength(count + 1);
  return linksMailedTo(person)[count];
}

/** The events by and about a person, after the three that making them for a test leaves. */
async function recordOf({ id }) {
  const events = await instance.sql`
    select action, detail from audit_event where actor ->> 'id' = ${String(id)} or detail ->> 'personId' = ${String(id)} order by id offset 3`;
  return events.map(({ action, detail }) => [action.replace('person.', ''), detail.method].join(' ').trim());
}

async function expectKeptNowhere(...secrets) {
  const rows = await instance.sql`
    select v::text from verification v union all select a::text from account a
    union all select t::text from two_factor t union all select e::text from audit_event e`;
  for (const secret of secrets) expect(JSON.stringify([rows, instance.logs])).not.toContain(secret);
}

describe('resetting a password', () => {
  test('works once, and ends sessions, streams and the other links', async () => {
    const ada = await instance.addPerson('ada');
    using stream = await watch(instance, ada);
    const [first, second] = [await askForLink(ada), await askForLink(ada)];
    await expectKeptNowhere(first.split('#')[1]);
    const short = await visit(instance).post('reset-password', { token: second.split('#')[1], newPassword: 'short' });
    expect([short.status, (await reset(second)).status]).toEqual([400, 200]);

    await stream.hears({ data: expect.objectContaining({ code: 'UNAUTHORIZED' }) });
    expect([(await reset(second)).code, (await reset(first)).code]).toEqual(['INVALID_TOKEN', 'INVALID_TOKEN']);
    expect((await visit(instance).signIn(ada)).status).toBe(401);
    expect((await visit(instance).signIn(ada, NEW_PASSWORD)).status).toBe(200);
    expect(await recordOf(ada)).toEqual([
      'reset_link_made',
      'reset_link_made',
      'session_ended',
      'password_reset',
      'signed_in password',
    ]);
  });

  test('answers alike for any address, and mails only a confirmed one, three links an hour', async () => {
    const [bea, unconfirmed] = [await instance.addPerson('bea'), await signUp('claimed')];
    const addresses = ['nobody@example.com', unconfirmed.email, ...Array(5).fill(bea.email)];
    for (const email of addresses) expect(await stranger.account.requestReset.mutate({ email })).toBeUndefined();
    await askForLink(admin);
    await expect.poll(() => linksMailedTo(bea), { timeout: 10_000 }).toHaveLength(3);
    expect([await recordOf(bea), linksMailedTo(unconfirmed)]).toEqual([Array(3).fill('reset_link_made'), []]);

    await instance.sql`update verification set expires_at = now() - interval '1 second'`;
    expect((await reset(linksMailedTo(bea)[0])).code).toBe('INVALID_TOKEN');
  });

  test('still leaves a code to enter, and ends a sign-in that was waiting for one', async () => {
    const cy = await instance.addPerson('cy');
    const { code, backupCodes } = await enrol(instance, cy);
    const [early, late] = [visit(instance), visit(instance)];
    await early.signIn(cy);
    await reset(await askForLink(cy));
    expect((await early.post('two-factor/verify-backup-code', { code: backupCodes[0] })).code).toBe(
      'INVALID_TWO_FACTOR_COOKIE',
    );

    expect([(await late.signIn(cy, NEW_PASSWORD)).twoFactorRedirect, await late.who()]).toEqual([true, 'UNAUTHORIZED']);
    await late.post('two-factor/verify-totp', { code: code() });
    expect(await late.who()).toBe('cy');
  });
});

describe('two-factor sign-in', () => {
  async function attempt(person, kind, code) {
    const browser = visit(instance);
    await browser.signIn(person);
    return (await browser.post(`two-factor/verify-${kind}`, { code, trustDevice: true })).code ?? browser.who();
  }

  test('takes each code once, is changed only with the password, and is on record', async () => {
    const dee = await instance.addPerson('dee');
    const { browser, code, backupCodes, secret } = await enrol(instance, dee);
    await expectKeptNowhere(secret, backupCodes[0]);
    expect([await browser.who(), await codeOf(dee.api.account.get.query())]).toEqual(['dee', 'UNAUTHORIZED']);
    const shown = code();
    expect([await attempt(dee, 'totp', shown), await attempt(dee, 'totp', shown)]).toEqual(['dee', 'CODE_SPENT']);
    expect(await attempt(dee, 'backup-code', backupCodes[0])).toBe('dee');
    expect(await attempt(dee, 'backup-code', backupCodes[0])).toBe('INVALID_BACKUP_CODE');

    for (const change of ['generate-backup-codes', 'disable']) {
      expect((await browser.post(`two-factor/${change}`, { password: NEW_PASSWORD })).code).toBe('INVALID_PASSWORD');
      expect((await browser.post(`two-factor/${change}`, { password: PASSWORD })).status).toBe(200);
    }
    expect((await recordOf(dee)).filter((event) => event !== 'session_ended')).toEqual([
      'signed_in password',
      'two_factor_enabled',
      'signed_in code',
      'signed_in backup_code',
      'code_refused',
      'backup_codes_replaced',
      'two_factor_disabled',
    ]);
  });

  test('locks after ten wrong codes from anywhere, and limits each address', async () => {
    const eli = await instance.addPerson('eli');
    const { code } = await enrol(instance, eli);
    const browser = visit(instance);
    for (let n = 0; n < 10; n++) {
      if (n % 5 === 0) await browser.signIn(eli);
      expect((await browser.post('two-factor/verify-totp', { code: `wrong${n}` })).code).toBe('INVALID_CODE');
    }
    expect(await attempt(eli, 'totp', code())).toBe('ACCOUNT_TEMPORARILY_LOCKED');

    const [source, statuses] = [fromElsewhere(), []];
    for (let n = 0; n < 7; n++)
      statuses.push((await visit(instance).post('two-factor/verify-totp', { code: '1' }, source)).status);
    expect(tally(statuses)).toEqual({ 401: 5, 429: 2 });
  });
});

describe.for([
  ['oidc', (id, email, verified) => oidc.signInAs({ sub: `subject-${id}`, email, email_verified: verified })],
  [
    'github',
    (id, email, verified) =>
      github.signInAs({
        id,
        emails: [
          { email: 'home@example.org', primary: true, verified: true },
          { email, primary: false, verified },
        ],
      }),
  ],
])('signing in through %s', ([provider, signInAs]) => {
  async function arrive(...identity) {
    signInAs(...identity);
    const browser = visit(instance);
    return [
      await browser.signInThrough(provider, { callbackURL: '/elsewhere', requestSignUp: true }),
      await browser.who(),
    ];
  }
  const refused = [expect.stringMatching(/^\?error=(signup_disabled|account_not_linked)$/), 'UNAUTHORIZED'];

  test('makes no account, and links only an address that both sides have verified', async () => {
    const [person, unconfirmed] = [await instance.addPerson(`fay-${provider}`), await signUp(`gus-${provider}`)];
    const { items: before } = await admin.api.person.list.query();
    expect(await arrive(1, 'uninvited@example.com', true)).toEqual(refused);
    expect(await arrive(1, person.email, false)).toEqual(refused);
    expect(await arrive(1, unconfirmed.email, true)).toEqual(refused);
    expect((await admin.api.person.list.query()).items).toEqual(before);

    expect(await arrive(1, person.email.toUpperCase(), true)).toEqual(['?step=done', person.username]);
    expect(await arrive(1, 'moved@example.com', true)).toEqual(['?step=done', person.username]);
    expect(await arrive(2, person.email, true)).toEqual(['?error=unable_to_link_account', 'UNAUTHORIZED']);
    expect(await recordOf(person)).toEqual(['provider_linked', `signed_in ${provider}`, `signed_in ${provider}`]);
    expect(
      await instance.sql`select from account where num_nonnulls(access_token, refresh_token, id_token) > 0`,
    ).toHaveLength(0);
    await expectKeptNowhere(oidc.settings.clientSecret, github.settings.clientSecret);

    await admin.api.person.remove.mutate({ personId: person.id });
    expect(await arrive(1, person.email, true)).toEqual(refused);
  });

  test('asks for the second factor', async () => {
    const person = await instance.addPerson(`hal-${provider}`);
    const { code } = await enrol(instance, person);
    const sessions = () => instance.sql`select id from session where user_id = ${person.id} order by id`;
    const [browser, before] = [visit(instance), await sessions()];
    signInAs(3, person.email, true);
    expect([await browser.signInThrough(provider), await browser.who()]).toEqual(['?step=code', 'UNAUTHORIZED']);
    expect(await sessions()).toEqual(before);
    await browser.post('two-factor/verify-totp', { code: code() });
    expect(await browser.who()).toBe(person.username);
    expect((await recordOf(person)).slice(-2)).toEqual(['provider_linked', 'signed_in code']);
  });
});

test("a provider's answer counts only in the browser that asked", async () => {
  github.signInAs({ id: 9, emails: [{ email: admin.email, primary: true, verified: true }] });
  const { url } = await visit(instance).post('sign-in/social', { provider: 'github' });
  const callback = (await fetch(url, { redirect: 'manual' })).headers.get('location');
  expect((await fetch(callback, { redirect: 'manual' })).headers.get('location')).toBe('/sign-in?error=state_mismatch');
});

test('a provider that never answers holds up nobody else', async () => {
  const silent = await listenOnLoopback(() => {});
  await using server = await instance.addServer({
    port: 0,
    providers: { oidc: { ...oidc.settings, issuer: silent.url } },
  });
  const api = createClient({ url: server.url, headers: { cookie: admin.cookie } });
  expect(await codeOf(api.account.get.query())).toBe('OK');
  await silent.close();
  expect((await visit(server).post('sign-in/social', { provider: 'oidc' })).code).toBe('PROVIDER_NOT_FOUND');
});

test('an invitation is mailed, and its link is good even if the mail fails', async () => {
  const sent = await admin.api.invitation.create.mutate({ email: 'ivy@example.com' });
  expect([sent.mail, linksMailedTo({ email: 'ivy@example.com' })]).toEqual(['sent', [sent.url]]);
  const { mail, url } = await admin.api.invitation.create.mutate({ email: 'gone@example.com' });
  expect([mail, await codeOf(stranger.invitation.inspect.mutate({ token: url.split('#')[1] }))]).toEqual([
    'failed',
    'OK',
  ]);
});
