import { createClient } from '@holdpoint/client';
import { atOnce, codeOf, PASSWORD, pairAgent, preparePairing, signIn, startInstance, tally } from '@holdpoint/test-kit';
import { test as base, expect } from 'vitest';
import { startMailServer } from './mail-server.ts';

const PUBLIC_URL = 'http://holdpoint.example.com';

const test = base
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads what a fixture needs from this pattern.
  .extend('smtp', { scope: 'file' }, async ({}, { onCleanup }) => {
    const smtp = await startMailServer();
    onCleanup(smtp.close);
    return smtp;
  })
  .extend('instance', { scope: 'file' }, async ({ smtp: { smtpUrl } }, { onCleanup }) => {
    const mail = { smtpUrl, from: 'Holdpoint <holdpoint@example.com>' };
    const instance = await startInstance({ signUp: 'open', publicUrl: PUBLIC_URL, mail });
    onCleanup(() => instance[Symbol.asyncDispose]());
    return instance;
  })
  .extend('admin', { scope: 'file' }, ({ instance }) => instance.addPerson('admin', { admin: true }));

/** Someone who only says that the address is theirs. */
async function signUp({ url }, username) {
  const email = `${username}@example.com`;
  await createClient({ url }).account.signUp.mutate({ email, username, password: PASSWORD });
  const person = await signIn(url, email);
  await person.api.account.acceptTerms.mutate({});
  return person;
}

const tokenIn = (text) => new RegExp(`${PUBLIC_URL}/invite#([\\w-]+)`).exec(text)[1];
const confirm = ({ api }, token) => codeOf(api.account.confirmAddress.mutate({ token }));

test('an address is confirmed by a mailed link, and only then can it pair', async ({ admin, instance, smtp }) => {
  const ada = await signUp(instance, 'ada');
  const pairingToken = (await preparePairing(instance.url, { owner_email: ada.email })).body.pairing_token;
  const pair = () => codeOf(ada.api.agent.confirmPairing.mutate({ pairingToken }));
  expect([await pair(), smtp.mailsTo(ada)]).toEqual(['PRECONDITION_FAILED', []]);

  await ada.api.account.sendConfirmation.mutate();
  expect(smtp.mailsTo(ada)).toMatchObject([{ from: 'holdpoint@example.com', to: [ada.email] }]);
  const token = tokenIn(smtp.mailsTo(ada)[0].message);
  expect([await confirm(admin, token), await confirm(ada, 'guessed'), await pair()]).toEqual([
    'NOT_FOUND',
    'NOT_FOUND',
    'PRECONDITION_FAILED',
  ]);
  expect([await confirm(ada, token), await confirm(ada, token), await pair()]).toEqual(['OK', 'NOT_FOUND', 'OK']);
  expect(await ada.api.account.get.query()).toMatchObject({ emailConfirmed: true, isAdmin: false });
  expect(await codeOf(ada.api.account.sendConfirmation.mutate())).toBe('CONFLICT');
  expect(instance.logs.join()).not.toContain(token);
});

test('an address gets five mails at most, and an old link is dead', async ({ admin: _, instance, smtp }) => {
  const bob = await signUp(instance, 'bob');
  const codes = await atOnce(8, () => codeOf(bob.api.account.sendConfirmation.mutate()));
  expect([tally(codes), smtp.mailsTo(bob).length]).toEqual([{ OK: 5, TOO_MANY_REQUESTS: 3 }, 5]);
  await instance.sql`update invitation set expires_at = expires_at - interval '7 days' where email = ${bob.email}`;
  expect(await confirm(bob, tokenIn(smtp.mailsTo(bob)[0].message))).toBe('NOT_FOUND');
});

test('mail that cannot be sent is reported, and its password is not', async ({ admin, instance, smtp }) => {
  const gone = await signUp(instance, 'gone');
  await expect(gone.api.account.sendConfirmation.mutate()).rejects.toThrow(/could not be sent.*administrator/);
  expect(JSON.stringify(await admin.api.invitation.list.query())).not.toContain(gone.email);
  expect(instance.logs.join()).toContain('No such mailbox');
  for (const secret of [smtp.password, encodeURIComponent(smtp.password)])
    expect(instance.logs.join()).not.toContain(secret);
});

test("with no mail set up, an administrator's link confirms the address", async ({ admin, instance }) => {
  await using mailless = await instance.addServer({ mail: undefined });
  const eve = await signUp(mailless, 'eve');
  await expect(eve.api.account.sendConfirmation.mutate()).rejects.toThrow(/no mail.*administrator/);
  expect(await codeOf(pairAgent(mailless, eve))).toBe('PRECONDITION_FAILED');

  const { url } = await admin.api.invitation.create.mutate({ email: eve.email });
  expect([await confirm(eve, tokenIn(url)), await codeOf(pairAgent(mailless, eve))]).toEqual(['OK', 'OK']);
});

test('an unconfirmed address gets no token by creating an agent either', async ({ admin: _, instance }) => {
  const { api } = await signUp(instance, 'mallory');
  expect(await codeOf(api.agent.create.mutate({ name: 'Mine', scopes: ['read_projects'], relayOnly: false }))).toBe(
    'PRECONDITION_FAILED',
  );
});
