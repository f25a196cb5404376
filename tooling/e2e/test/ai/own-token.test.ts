import { createClient } from '@holdpoint/client';
import { codeOf, pairAgent } from '@holdpoint/test-kit';
import { test } from '@holdpoint/test-kit/fixtures';
import { afterAll, beforeEach, expect, vi } from 'vitest';
import { failureOf, generate } from './generating.ts';
import { BEACON, startProvider, TOKEN } from './provider-server.ts';

const provider = await startProvider();
const { settings } = provider;
const tokenless = { ...settings, token: '' };
const byName = { ...settings, baseUrl: settings.baseUrl.replace('127.0.0.1', 'localhost') };
afterAll(provider[Symbol.asyncDispose]);
beforeEach(() => void Object.assign(provider, { requests: [], replies: [] }));

const hasToken = async (api) => (await api.ai.getSettings.query()).own.hasToken;

test('with nothing set up, generating says where to go', async ({ colleague }) => {
  expect(await colleague.api.ai.getSettings.query()).toMatchObject({ mode: 'token', isReady: false, forge: null });
  expect(await failureOf(generate(colleague))).toContain('AI Settings');
  await colleague.api.ai.setMode.mutate({ mode: 'forge' });
  expect(await failureOf(generate(colleague))).toContain('HOLDPOINT_AI_PROVIDER');
});

test('a token is kept for another model, and for another spelling of its address', async ({ api }) => {
  await api.ai.saveProvider.mutate({ ...settings, token: ` Bearer ${TOKEN}\n` });
  await api.ai.saveProvider.mutate({ ...tokenless, model: 'other', baseUrl: `${settings.baseUrl}/chat/completions/` });
  await api.ai.testConnection.mutate(tokenless);
  expect(await api.ai.revealToken.mutate()).toEqual({ token: TOKEN });
});

test.for([{ baseUrl: byName.baseUrl }, { provider: 'openrouter' }])(
  'a token is neither tested with %j nor kept for it',
  async (change, { api }) => {
    await api.ai.saveProvider.mutate(settings);
    expect(await failureOf(api.ai.testConnection.mutate({ ...tokenless, ...change }))).toContain('token');
    expect(await hasToken(api)).toBe(true);
    await api.ai.saveProvider.mutate({ ...tokenless, ...change });
    await api.ai.saveProvider.mutate(tokenless);
    expect(await hasToken(api)).toBe(false);
    expect(provider.requests.filter(({ token }) => token)).toEqual([]);
  },
);

test("a deleted token is gone, and the server's environment does not stand in for it", async ({ owner, api }) => {
  await using anthropic = await startProvider('anthropic');
  vi.stubEnv('ANTHROPIC_API_KEY', TOKEN);
  await api.ai.saveProvider.mutate(anthropic.settings);
  await api.ai.deleteToken.mutate();
  expect(await codeOf(api.ai.revealToken.mutate())).toBe('NOT_FOUND');
  expect(await failureOf(generate(owner))).toContain('Enter your API token');
  expect(anthropic.requests).toEqual([]);
  vi.unstubAllEnvs();
});

test.for([settings, byName])('only an administrator may use $baseUrl', async (local, { colleague, api }) => {
  expect(await codeOf(colleague.api.ai.saveProvider.mutate(local))).toBe('FORBIDDEN');
  expect(await codeOf(colleague.api.ai.testConnection.mutate(local))).toBe('FORBIDDEN');
  expect(provider.requests).toEqual([]);
  expect(await codeOf(api.ai.testConnection.mutate(local))).toBe('OK');
});

test('a saved address is checked again at each connection', async ({ instance }) => {
  const former = await instance.addPerson('former', { admin: true });
  await former.api.ai.saveProvider.mutate(byName);
  await instance.sql`update person set is_admin = false where id = ${former.id}`;
  expect(await failureOf(generate(former))).toMatch(/Only an administrator.*Check the base URL/s);
  expect(provider.requests).toEqual([]);
});

test('a description that is blank or too long is refused before anything is sent', async ({ owner, api }) => {
  await api.ai.saveProvider.mutate(settings);
  expect(await failureOf(generate(owner, { description: ' \n' }))).toContain('blank');
  expect(await failureOf(generate(owner, { description: 'x'.repeat(4001) }))).toContain('at most 4000');
  expect(provider.requests).toEqual([]);
});

test('an answer longer than any MML file is given up', async ({ owner, api }) => {
  await api.ai.saveProvider.mutate(settings);
  provider.replies.push({ text: BEACON.padEnd(66_000) });
  expect(await failureOf(generate(owner))).toContain('limit on its length');
});

test('a saved token reaches no log, table, API key, agent or other person', async ({ instance, owner, colleague }) => {
  const { api } = owner;
  await api.ai.saveProvider.mutate(settings);
  await api.ai.revealToken.mutate();
  provider.replies.push({ text: `${BEACON}// ${TOKEN}` }, { error: 'token', message: TOKEN });
  const seen = [await generate(owner), await failureOf(generate(owner)), await api.ai.getSettings.query()];

  const script = createClient({ url: instance.url, apiKey: (await api.apiKey.create.mutate({ name: 'Script' })).key });
  const calls = [script.ai.revealToken.mutate(), script.ai.getSettings.query(), generate({ api: script })];
  expect(await Promise.all(calls.map(codeOf))).toEqual(['FORBIDDEN', 'FORBIDDEN', 'FORBIDDEN']);
  expect(await codeOf(colleague.api.ai.revealToken.mutate())).toBe('NOT_FOUND');

  const agent = await pairAgent(instance, owner);
  const manifest = await agent.read('ide.manifest');
  expect(JSON.stringify(manifest)).toContain('"ai_mode":"own_provider","ai_available":true');
  seen.push(manifest, await agent.read('context'), await agent.read('audit.list'), instance.logs);

  const { sql } = instance;
  for (const { name } of await sql`select tablename as name from pg_tables where schemaname = current_schema()`) {
    seen.push(await sql`select it::text from ${sql(name)} as it`);
  }
  expect(JSON.stringify(seen)).toContain('ai.token_shown');
  expect(JSON.stringify(seen)).not.toContain(TOKEN);
});

test('a generation is streamed as a batch of one, and a larger batch is refused', async ({ instance, owner }) => {
  await owner.api.ai.saveProvider.mutate(settings);
  const wish = { description: 'A beacon' };
  const send = (paths) =>
    fetch(`${instance.url}/trpc/${paths}?batch=1`, {
      method: 'POST',
      headers: { cookie: owner.cookie, 'content-type': 'application/json', 'trpc-accept': 'application/jsonl' },
      body: JSON.stringify({ 0: wish, 1: wish }),
    });
  expect((await send('ai.generate,ai.generate')).status).toBe(400);
  const one = await send('ai.generate');
  expect(Object.fromEntries(one.headers)).toMatchObject({ 'cache-control': 'no-store', 'x-accel-buffering': 'no' });
  expect(await one.text()).toContain('Harbour Beacon');
  expect(provider.requests).toHaveLength(1);
});
