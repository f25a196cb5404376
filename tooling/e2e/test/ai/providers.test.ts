import { startInstance } from '@holdpoint/test-kit';
import { afterAll, afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { DIALECTS } from './dialects.ts';
import { failureOf, gate, generate } from './generating.ts';
import { BEACON, BROKEN, MODEL, startProvider, TOKEN } from './provider-server.ts';

const instance = await startInstance();
const ana = await instance.addPerson('ana', { admin: true });
afterAll(instance[Symbol.asyncDispose]);

// The library would print errors and warnings by itself, with whatever the provider echoed.
const printed = ['log', 'info', 'warn', 'error'].map((method) => vi.spyOn(console, method));
afterEach(() => {
  expect(printed.flatMap(({ mock }) => mock.calls)).toEqual([]);
  expect(instance.logs.join('')).not.toContain(TOKEN);
});

describe.each(Object.keys(DIALECTS))('%s', (name) => {
  let provider;
  const save = (change) => ana.api.ai.saveProvider.mutate({ ...provider.settings, ...change });
  const failureAt = (reply) => {
    provider.replies.push(reply);
    return failureOf(generate(ana));
  };
  beforeEach(async () => {
    provider = await startProvider(name);
    await save();
    return provider[Symbol.asyncDispose];
  });

  test('a description is sent with the guide, and comes back as MML', async () => {
    const { progress, ...result } = await generate(ana, { description: ' Маяк,\r\nthat blinks ' });
    expect(result).toEqual({
      type: 'result',
      title: 'Harbour Beacon',
      rawMml: BEACON,
      valid: true,
      repairs: 0,
      usage: { tokens: 4200, isEstimate: false },
      credits: null,
    });
    expect(progress.at(-1)).toEqual({ type: 'progress', repair: 0, lines: 4 });
    expect(provider.requests).toEqual([
      {
        token: TOKEN,
        model: MODEL,
        maxTokens: 8192,
        system: expect.stringContaining('### MODULE ds18b20'),
        turns: [['user', expect.stringMatching(/\nМаяк,\nthat blinks$/)]],
      },
    ]);
  });

  test('errors go back to the model, with the current text and its draft', async () => {
    provider.replies.push({ text: BROKEN });
    const current = 'PROJECT { name: Earlier }';
    expect(await generate(ana, { current })).toMatchObject({ rawMml: BEACON, repairs: 1, usage: { tokens: 8400 } });
    expect(provider.requests[1].turns).toEqual([
      ['user', expect.stringContaining(current)],
      ['assistant', expect.stringContaining(BROKEN)],
      ['user', expect.stringMatching(/Line 3, column \d+: .*99/)],
    ]);
  });

  test('usage that is not reported is estimated', async () => {
    provider.replies.push({ usage: null });
    const { usage } = await generate(ana);
    expect(usage.isEstimate).toBe(true);
    expect(usage.tokens).toBeGreaterThan(provider.requests[0].system.length / 4);
  });

  test('testing the connection makes one small request', async () => {
    provider.replies.push({ text: 'O', reason: 'length' });
    await ana.api.ai.testConnection.mutate(provider.settings);
    expect(provider.requests).toMatchObject([{ maxTokens: 64 }]);
  });

  test.each([
    ['token', () => ({ token: 'sk-wrong-Vt5mQ1zD8sJf' }), 'Check the token'],
    ['model', () => ({ model: 'tinker-2' }), 'Check the model'],
    ['base URL', () => ({ baseUrl: `${provider.settings.baseUrl}/nowhere` }), 'Check the base URL'],
  ])('a wrong %s is named, by a test and by a generation', async (_setting, change, advice) => {
    const tested = await failureOf(ana.api.ai.testConnection.mutate({ ...provider.settings, ...change() }));
    await save(change());
    expect(await failureOf(generate(ana))).toBe(tested);
    expect(tested).toContain(advice);
    expect(tested).not.toMatch(/sk-|<h1>/);
  });

  test.each([
    ['an empty account', { error: 'credit' }, /Check your credit/],
    ['a rate limit', { error: 'rateLimit' }, /check your rate limit.*wait 20 s/s],
    ['an outage', { error: 'down' }, /down or overloaded/],
    ['an error in the stream', { cut: 'error' }, /down or overloaded/],
    ['a stream that stops short', { cut: 'close' }, /broke off/],
    ['a lost connection', { cut: 'reset' }, /connection to the provider failed/],
    ['an answer that is cut off at the limit', { reason: 'length' }, /limit on its length.*Check the model/s],
    ['a refusal', { reason: 'refused' }, /declined.*Reword/s],
    ['talk', { text: 'What kind of beacon?' }, /no MML.*Reword/s],
    ['a web page', { raw: (response) => response.end('<html></html>') }, /Check the base URL/],
  ])('%s is explained, and not tried again', async (_what, reply, explanation) => {
    expect(await failureAt(reply)).toMatch(explanation);
    expect(provider.requests).toHaveLength(1);
  });

  test("the provider's words are quoted without its echoes of the token", async () => {
    const echoes = [TOKEN, `"${TOKEN.slice(0, 7)}***${TOKEN.slice(-4)}"`, btoa(TOKEN)];
    const failure = await failureAt({ error: 'request', message: `Cannot stream for ${echoes.join(' or ')}` });
    expect(failure).toMatch(/The provider said: Cannot stream for … or … or …$/);
  });

  test('a redirect is not followed', async () => {
    await using elsewhere = await startProvider(name);
    const location = new URL(elsewhere.settings.baseUrl).origin;
    const failure = await failureAt({ raw: (response) => response.writeHead(307, { location }).end() });
    expect(failure).toMatch(/redirects.*Check the base URL/s);
    expect(elsewhere.requests).toEqual([]);
  });

  test('progress arrives while the model writes, and hanging up ends the request', async () => {
    provider.replies.push(gate());
    const hangUp = new AbortController();
    const steps = await ana.api.ai.generate.mutate({ description: 'A beacon' }, { signal: hangUp.signal });
    const reading = (async () => {
      for await (const { lines } of steps) if (lines === 4) hangUp.abort();
    })();
    await reading.catch(() => {});
    expect(hangUp.signal.aborted).toBe(true);
    await expect.poll(() => provider.open, { timeout: 10_000 }).toBe(0);
  });

  test('a response without end is given up', async () => {
    const filler = `: ${'x'.repeat(65_536)}\n\n`;
    expect(await failureAt({ raw: (response) => response.write(filler.repeat(130)) })).toContain('does not end');
    await expect.poll(() => provider.open, { timeout: 10_000 }).toBe(0);
  });
});
