import { test } from '@holdpoint/test-kit/fixtures';
import { expect } from 'vitest';

// A single call is answered without tRPC's adapter. `batch=0` means the same, and goes through it.

test.for([
  ['a query', 'GET', 'board.list', undefined],
  ['a query with input', 'GET', 'apiKey.list', '{}'],
  ['a mutation that returns nothing', 'POST', 'account.acceptTerms', '{}'],
  ['a refusal', 'GET', 'topic.get', '{"topicId":999}'],
  ['bad input', 'POST', 'topic.create', '{"boardId":"один"}'],
  ['no input', 'POST', 'topic.create', ''],
  ['text that is not JSON', 'POST', 'topic.create', '{'],
  ['the wrong method', 'GET', 'account.acceptTerms', '{}'],
  ['an inherited name', 'GET', 'constructor', undefined],
])('%s is answered as the adapter answers it', async ([, method, path, input], { instance, owner }) => {
  async function send(query, cookie) {
    const search = new URLSearchParams({ ...query, ...(method === 'GET' && input && { input }) });
    const headers = { cookie, 'content-type': 'application/json' };
    const body = method === 'POST' ? input : undefined;
    const response = await fetch(`${instance.url}/trpc/${path}?${search}`, { method, headers, body });
    const [caching, policy] = ['cache-control', 'content-security-policy'].map((name) => response.headers.get(name));
    return { status: response.status, caching, policy, body: await response.json() };
  }
  for (const cookie of [owner.cookie, '']) expect(await send({}, cookie)).toEqual(await send({ batch: 0 }, cookie));
});
