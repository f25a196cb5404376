import { atOnce, codeOf, signIn, startInstance, tally } from '@holdpoint/test-kit';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { failureOf, gate, generate } from './generating.ts';
import { BROKEN, startProvider, TOKEN } from './provider-server.ts';

const provider = await startProvider('anthropic');
const forge = provider.settings;
const instance = await startInstance({ generation: { forge } });
const [admin, ana] = [await instance.addPerson('admin', { admin: true }), await instance.addPerson('ana')];
afterAll(() => instance[Symbol.asyncDispose]().then(provider[Symbol.asyncDispose]));

const grant = (credits, note) => admin.api.flux.grant.mutate({ personId: ana.id, credits, note });
const flux = () => ana.api.flux.getBalance.query();
const entries = async () => (await ana.api.flux.listEntries.query({})).items;
const holding = () => expect.poll(async () => (await flux()).reserved, { timeout: 10_000 });

async function setBalance(credits) {
  const { balance } = await flux();
  if (balance !== credits) await grant(credits - balance);
}

/** Ana, on another server of the same instance. */
async function anaOn(generation) {
  const server = await instance.addServer({ generation: { forge, ...generation } });
  return { ...server, ...(await signIn(server.url, ana.email)) };
}

beforeEach(async () => {
  Object.assign(provider, { requests: [], replies: [], usual: {} });
  await setBalance(1000);
});

test('a generation costs a credit for every 1,000 tokens begun, and is in the ledger', async () => {
  await grant(5, 'For the\nworkshop');
  expect(await generate(ana)).toMatchObject({ valid: true, credits: 5 });
  expect(await flux()).toEqual({ balance: 1000, reserved: 0 });
  expect((await entries()).slice(0, 2)).toMatchObject([
    { kind: 'generation', credits: -5, balance: 1000, tokens: 4200, isEstimate: false },
    { kind: 'grant', credits: 5, balance: 1005, grantedBy: 'admin', note: 'For the workshop' },
  ]);
});

test("the rate is the operator's", async () => {
  await using elsewhere = await anaOn({ tokensPerCredit: 100 });
  expect(await generate(elsewhere)).toMatchObject({ credits: 42 });
});

test('a provider that reports no usage is not free', async () => {
  provider.replies.push({ usage: null });
  const { credits, usage } = await generate(ana);
  expect(credits).toBe(Math.ceil(usage.tokens / 1000));
  expect(credits).toBeGreaterThan(1);
  expect((await entries())[0]).toMatchObject({ credits: -credits, isEstimate: true });
});

test('repairs are paid for only if they end in a valid file', async () => {
  provider.replies.push({ text: BROKEN }, { text: 'Sorry.' });
  expect(await generate(ana)).toMatchObject({ valid: true, repairs: 2, credits: 13 });
  provider.usual = { text: BROKEN };
  expect(await generate(ana)).toMatchObject({ valid: false, rawMml: BROKEN, repairs: 2, credits: 5 });
  expect(provider.requests).toHaveLength(6);
});

test.each([
  [[{ error: 'token' }], 'HOLDPOINT_AI_TOKEN'],
  [[{ error: 'model' }], 'HOLDPOINT_AI_MODEL'],
  [[{ error: 'credit' }], 'credit for HOLDPOINT_AI_TOKEN'],
  [[{ text: BROKEN }, { error: 'rateLimit' }], 'rate limit for HOLDPOINT_AI_TOKEN'],
  [[{ cut: 'close' }], 'HOLDPOINT_AI_BASE_URL'],
  [[{ error: 'request', message: `Account 4711 with ${TOKEN} is on hold` }], 'HOLDPOINT_AI_MODEL'],
  [[{ text: 'No.' }], 'Reword'],
])('the failure %j costs nothing, and names %s', async (replies, advice) => {
  provider.replies.push(...replies);
  const failure = await failureOf(generate(ana));
  expect(failure).toContain(advice);
  expect(await flux()).toEqual({ balance: 1000, reserved: 0 });
  expect(instance.logs.findLast((line) => JSON.parse(line).level >= 40)).toContain('AI FORGE failed');
  expect(failure + instance.logs.join('')).not.toMatch(new RegExp(`${TOKEN}|Account 4711`));
});

test('running out of time costs nothing', async () => {
  await using elsewhere = await anaOn({ seconds: 0.2 });
  provider.usual = gate();
  expect(await failureOf(generate(elsewhere))).toContain('HOLDPOINT_AI_TIMEOUT_SECONDS');
  expect(await flux()).toEqual({ balance: 1000, reserved: 0 });
});

test('cancelling costs nothing', async () => {
  provider.usual = gate();
  const hangUp = new AbortController();
  const generating = generate(ana, {}, { signal: hangUp.signal }).catch(() => {});
  await holding().toBeGreaterThan(0);
  hangUp.abort();
  await generating;
  await holding().toBe(0);
  expect((await flux()).balance).toBe(1000);
});

/** Someone whose generations count for no other test. */
async function newcomer(name) {
  const person = await instance.addPerson(name);
  await admin.api.flux.grant.mutate({ personId: person.id, credits: 1000 });
  return person;
}

test('after 20 generations in a day that the operator paid for and nobody else, the provider is not asked', async () => {
  const ben = await newcomer('ben');
  provider.usual = { text: 'No.' };
  await atOnce(18, () => failureOf(generate(ben)));
  provider.replies.push({ text: BROKEN }, { error: 'rateLimit' });
  await failureOf(generate(ben));
  provider.usual = gate();
  const hangUp = new AbortController();
  const cancelled = generate(ben, {}, { signal: hangUp.signal }).catch(() => {});
  await expect.poll(() => provider.requests.length, { timeout: 10_000 }).toBe(21);
  hangUp.abort();
  await cancelled;
  await expect.poll(() => ben.api.flux.getBalance.query(), { timeout: 10_000 }).toEqual({ balance: 1000, reserved: 0 });

  provider.usual = {};
  expect(await failureOf(generate(ben))).toMatch(/^20 of your generations .* Wait 24 h/);
  expect(provider.requests).toHaveLength(21);
  expect(await generate(ana)).toMatchObject({ valid: true });
  await instance.sql`update flux_write_off set at = at - interval '24 hours'`;
  expect(await generate(ben)).toMatchObject({ valid: true });
});

test('requests that the provider turns away are not held against the person', async () => {
  const cy = await newcomer('cyd');
  provider.usual = { error: 'credit' };
  await atOnce(21, () => failureOf(generate(cy)));
  provider.usual = {};
  expect(await generate(cy)).toMatchObject({ valid: true });
});

test('a server that shuts down says so, and gives the reservation back', async () => {
  const elsewhere = await anaOn();
  provider.usual = gate();
  const failure = failureOf(generate(elsewhere));
  await holding().toBeGreaterThan(0);
  await elsewhere[Symbol.asyncDispose]();
  expect(await failure).toContain('shutting down');
  expect(await flux()).toEqual({ balance: 1000, reserved: 0 });
});

test('a reservation that its server never ends expires, and is not charged later', async () => {
  provider.usual = gate();
  const generating = generate(ana);
  await holding().toBeGreaterThan(0);
  await instance.sql`update flux_reservation set expires_at = now()`;
  await holding().toBe(0);
  provider.usual.open();
  expect(await generating).toMatchObject({ credits: 0 });
  expect(await flux()).toEqual({ balance: 1000, reserved: 0 });
});

test('with too little Flux the provider is not asked', async () => {
  await setBalance(1);
  expect(await failureOf(generate(ana))).toMatch(/needs at least \d+ Flux, and you have 1\./);
  expect(provider.requests).toEqual([]);
});

test.each([
  ['less', 4000],
  ['far more', 400_000],
])('50 generations at once on two servers, each using %s than it reserved, never overdraw', async (_how, input) => {
  await using elsewhere = await anaOn();
  await setBalance(300);
  provider.usual = { ...gate(), usage: { input, output: 200 } };
  let refused = 0;
  const outcomes = atOnce(50, (index) =>
    generate(index % 2 ? ana : elsewhere).catch((error) => {
      refused += 1;
      return { code: error.data.code, credits: 0 };
    }),
  );
  await expect.poll(() => refused + provider.requests.length, { timeout: 30_000 }).toBe(50);
  expect((await flux()).reserved).toBeLessThanOrEqual(300);
  provider.usual.open();

  const all = await outcomes;
  const spent = all.reduce((sum, { credits }) => sum + credits, 0);
  expect(tally(all.map(({ code = 'OK' }) => code))).toEqual({ OK: 50 - refused, CONFLICT: refused });
  expect(spent).toBe(input === 4000 ? 5 * (50 - refused) : 300);
  expect(await flux()).toEqual({ balance: 300 - spent, reserved: 0 });
  const [ledger] =
    await instance.sql`select sum(credits)::int, min(balance)::int from flux_entry where owner_id = ${ana.id}`;
  expect(ledger.sum).toBe(300 - spent);
  expect(ledger.min).toBeGreaterThanOrEqual(0);
});

test('the database itself refuses an overdraft', async () => {
  await expect(instance.sql`update flux_account set balance = -1`).rejects.toThrow('flux_never_below_zero');
  await expect(instance.sql`update flux_account set reserved = balance + 1`).rejects.toThrow('flux_reserves_only');
});

test('a grant is a whole number from an administrator, to someone who exists', async () => {
  expect(await codeOf(ana.api.flux.grant.mutate({ personId: ana.id, credits: 5 }))).toBe('FORBIDDEN');
  expect(await codeOf(admin.api.flux.grant.mutate({ personId: 2 ** 40, credits: 5 }))).toBe('NOT_FOUND');
  const codes = await Promise.all([0, 1.5, -1001, 1e9].map((credits) => codeOf(grant(credits))));
  expect(codes).toEqual(['BAD_REQUEST', 'BAD_REQUEST', 'CONFLICT', 'CONFLICT']);
  expect((await admin.api.flux.listBalances.query()).items.slice(0, 2)).toMatchObject([
    { username: 'admin', balance: 0 },
    { username: 'ana', balance: 1000 },
  ]);
  expect((await admin.api.flux.listEntries.query({})).items).toEqual([]);
});

test("nobody is shown the operator's token or address", async () => {
  const shown = await Promise.all([admin.api.ai.getSettings.query(), admin.api.instance.get.query()]);
  expect(shown[0]).toMatchObject({ mode: 'forge', isReady: true, forge: { model: forge.model } });
  for (const secret of [TOKEN, forge.baseUrl]) expect(JSON.stringify(shown)).not.toContain(secret);
});
