import { createClient } from '@holdpoint/client';
import { atOnce, codeOf, pairAgent, preparePairing, readAnswer, TestAgent, tally } from '@holdpoint/test-kit';
import { expect } from 'vitest';
import { test } from './fixtures.ts';

const prepare = async ({ url }, { email }, wish) =>
  (await preparePairing(url, { owner_email: email, ...wish })).body.pairing_token;
const confirm = ({ api }, pairingToken, scopes) => api.agent.confirmPairing.mutate({ pairingToken, scopes });
const agePairings = ({ sql }, interval) => sql`update pairing set created_at = created_at - ${interval}::interval`;

/** Confirms a pairing, and gives what the new agent is told of itself before it is revoked. */
async function tryOut(instance, person, pairingToken, scopes) {
  const { agentId, token } = await confirm(person, pairingToken, scopes);
  const { agent } = await new TestAgent(instance.url, agentId, token).read('context');
  await person.api.agent.revoke.mutate({ agentId });
  return { ...agent, token };
}

test('the answer has a link and no agent token, whether or not the address has an account', async ({
  instance,
  owner,
}) => {
  for (const owner_email of [owner.email, 'nobody@example.com']) {
    const wish = { owner_email, owner_username_hint: 'ada', provider: 'external' };
    const { status, body } = await preparePairing(instance.url, wish);
    const link = `ide.php?tab=ai_pet&pairing_token=${body.pairing_token}`;
    expect([status, body]).toEqual([
      200,
      {
        status: 'ok',
        pairing_token: expect.stringMatching(/^vpair_[\w-]{43,}$/),
        confirmation_url: link,
        confirmation_url_absolute: `${instance.url}/${link}`,
        expires_at: expect.toSatisfy((at) => Math.round((Date.parse(at) - Date.now()) / 600_000) === 6),
      },
    ]);
    expect((await new TestAgent(instance.url, 0, body.pairing_token).get('context')).code).toBe('unauthorized');
    expect((await fetch(body.confirmation_url_absolute)).headers.get('content-type')).toMatch(/^text\/html/);
  }
});

test.for([
  ['scopes', { scopes: ['read_projects', 'flash_device'] }],
  ['scopes', { scopes: [] }],
  ['scopes', { scopes: undefined }],
  ['owner_email', { owner_email: 'ada' }],
  ['owner_email', { owner_email: undefined }],
  ['agent_name', { agent_name: ' ' }],
  ['agent_name', { agent_name: undefined }],
])('a wish is refused for its %s: %j', async ([field, wish], { instance }) => {
  const { status, body } = await preparePairing(instance.url, { owner_email: 'ada@example.com', ...wish });
  expect([status, body.error]).toEqual([400, { code: 'invalid_request', message: expect.stringContaining(field) }]);
});

test('the pairing address keeps the wire rules', async ({ instance }) => {
  const send = async (action, init) =>
    (await readAnswer(await fetch(`${instance.url}/agent_pair_api.php?action=${action}`, init))).code;
  const wish = { owner_email: 'ada@example.com', agent_name: 'Helper', scopes: ['read_context'] };
  expect([
    await send('confirm_pairing', { method: 'POST' }),
    await send('prepare_pairing'),
    await send('prepare_pairing', { method: 'POST', body: ' '.repeat(65_537) }),
    await send('prepare_pairing', { method: 'POST' }),
    await send('prepare_pairing', { method: 'POST', body: JSON.stringify(wish) }),
  ]).toEqual(['unknown_action', 'method_not_allowed', 'payload_too_large', 'invalid_request', 'ok']);
});

test('only the person with that address confirms, in any letter case, in a session, once', async ({
  instance,
  owner,
  colleague,
}) => {
  const pairingToken = await prepare(instance, { email: colleague.email.toUpperCase() }, { agent_name: 'Mine' });
  const { key } = await colleague.api.apiKey.create.mutate({ name: 'script' });
  const as = (headers) => ({ api: createClient({ url: instance.url, headers }) });
  expect([
    await codeOf(confirm(as({}), pairingToken)),
    await codeOf(confirm(as({ authorization: `Bearer ${key}` }), pairingToken)),
    await codeOf(confirm(as({ cookie: colleague.cookie, origin: 'https://elsewhere.example' }), pairingToken)),
    await codeOf(confirm(owner, pairingToken)),
    await codeOf(confirm(colleague, 'vpair_unknown')),
  ]).toEqual(['UNAUTHORIZED', 'FORBIDDEN', 'FORBIDDEN', 'NOT_FOUND', 'NOT_FOUND']);

  expect(await tryOut(instance, colleague, pairingToken)).toMatchObject({
    name: 'Mine',
    token: expect.stringMatching(/^vagent_[\w-]{43,}$/),
  });
  expect(await codeOf(confirm(colleague, pairingToken))).toBe('NOT_FOUND');
});

test('a pairing waits for the account and for the terms', async ({ instance }) => {
  const pairingToken = await prepare(instance, { email: 'newcomer@example.com' });
  const newcomer = await instance.addPerson('newcomer', { acceptTerms: false });
  expect(await codeOf(confirm(newcomer, pairingToken))).toBe('PRECONDITION_FAILED');
  await newcomer.api.account.acceptTerms.mutate({});
  expect(await codeOf(confirm(newcomer, pairingToken))).toBe('OK');
});

test('a pairing lasts an hour', async ({ instance, owner }) => {
  const [early, late] = [await prepare(instance, owner), await prepare(instance, owner)];
  await agePairings(instance, '58 minutes');
  expect(await codeOf(tryOut(instance, owner, early))).toBe('OK');
  await agePairings(instance, '2 minutes');
  expect(await codeOf(confirm(owner, late))).toBe('NOT_FOUND');
});

test('the person may grant fewer scopes, never more', async ({ instance, owner }) => {
  const scopes = ['read_context', 'request_build'];
  const pairingToken = await prepare(instance, owner, { scopes });
  expect(await owner.api.agent.inspectPairing.mutate({ pairingToken })).toMatchObject({ agentName: 'Helper', scopes });
  expect(await codeOf(confirm(owner, pairingToken, ['read_context', 'read_projects']))).toBe('BAD_REQUEST');
  expect((await tryOut(instance, owner, pairingToken, ['read_context'])).scopes).toEqual(['read_context']);
  expect((await tryOut(instance, owner, await prepare(instance, owner, { scopes }))).scopes).toEqual(scopes);
});

test('a fourth agent waits until one is revoked', async ({ instance, owner, colleague, api, pair }) => {
  const [first] = [await pair(), await pair(), await pair()];
  const pairingToken = await prepare(instance, owner);
  expect(await codeOf(confirm(owner, pairingToken))).toBe('CONFLICT');
  expect(await codeOf(api.agent.create.mutate({ name: 'Chat', scopes: ['read_context'] }))).toBe('CONFLICT');
  expect(await codeOf(pairAgent(instance, colleague))).toBe('OK');
  await api.agent.revoke.mutate({ agentId: first.id });
  expect(await codeOf(tryOut(instance, owner, pairingToken))).toBe('OK');
});

test('over 30 a minute from one address are refused, and from that one only', async ({ instance }) => {
  const from = (address) =>
    preparePairing(instance.url, { owner_email: 'ada@example.com' }, { 'x-forwarded-for': address });
  expect(tally(await atOnce(30, async () => (await from('203.0.113.7')).code))).toEqual({ ok: 30 });
  const { status, code, headers } = await from('203.0.113.7');
  expect([status, code]).toEqual([429, 'rate_limited']);
  expect(Number(headers.get('retry-after'))).toSatisfy((seconds) => seconds >= 1 && seconds <= 60);
  expect((await from('203.0.113.8')).code).toBe('ok');
  await agePairings(instance, '1 minute');
  expect((await from('203.0.113.7')).code).toBe('ok');
});

test('with no trusted proxy, a caller cannot choose its address', async ({ instance }) => {
  await using direct = await instance.addServer({ trustProxy: undefined });
  await agePairings(instance, '1 minute');
  const answers = await atOnce(31, () => preparePairing(direct.url, { owner_email: 'ada@example.com' }));
  expect(tally(answers.map(({ code }) => code))).toEqual({ ok: 30, rate_limited: 1 });
});
