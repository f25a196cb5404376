import { createHash } from 'node:crypto';
import { createClient } from '@holdpoint/client';
import { codeOf, preparePairing, TestAgent } from '@holdpoint/test-kit';
import { expect } from 'vitest';
import { askDraft, quotaLeft, startWaiting, test } from './fixtures.ts';
import { connectMcp } from './mcp-client.ts';
import { BLINK, PENDING } from './protocol.ts';

const statusOf = async (api, requestId) => (await api.request.get.query({ requestId })).status;

test('rotation changes the token on every server at once, and nothing else', async ({ other, owner, api, agent }) => {
  const requestId = await askDraft(agent.at(other));
  const { token } = await api.agent.rotateToken.mutate({ agentId: agent.id });
  for (const old of [agent, agent.at(other)]) expect((await old.get('context')).code).toBe('unauthorized');

  const renewed = new TestAgent(other.url, agent.id, token);
  expect((await renewed.read('requests.get', { request_id: requestId })).status).toBe(PENDING);
  expect(await quotaLeft(owner, agent)).toEqual({ reads: 59, requests: 9, builds: 3 });
});

test("revoking cancels the agent's open requests, and no others", async ({ other, api, pair, agent }) => {
  const [done, open, siblings] = [await askDraft(agent), await askDraft(agent.at(other)), await askDraft(await pair())];
  await api.request.approve.mutate({ requestId: done });
  await api.agent.revoke.mutate({ agentId: agent.id });

  expect((await agent.at(other).get('context')).code).toBe('unauthorized');
  expect(await Promise.all([done, open, siblings].map((id) => statusOf(api, id)))).toEqual([
    'executed',
    'cancelled',
    PENDING,
  ]);
  expect(await codeOf(api.request.approve.mutate({ requestId: open }))).toBe('CONFLICT');
  expect(await codeOf(api.agent.rotateToken.mutate({ agentId: agent.id }))).toBe('NOT_FOUND');
});

test.for(['rotateToken', 'revoke'])(
  'agent.%s ends a wait under the old token',
  async (procedure, { other, owner, api, agent }) => {
    const input = { request_id: await askDraft(agent), wait: 50 };
    const { answer } = await startWaiting(owner, agent, () => agent.at(other).get('requests.get', input));
    await api.agent[procedure].mutate({ agentId: agent.id });
    expect((await answer).code).toBe('unauthorized');
  },
);

test('only its owner, in a session, rotates or revokes an agent', async ({ instance, api, colleague, agent }) => {
  const { key } = await api.apiKey.create.mutate({ name: 'script' });
  const script = createClient({ url: instance.url, headers: { authorization: `Bearer ${key}` } });
  for (const procedure of ['rotateToken', 'revoke']) {
    const attempt = (by) => codeOf(by.agent[procedure].mutate({ agentId: agent.id }));
    expect([await attempt(colleague.api), await attempt(script)]).toEqual(['NOT_FOUND', 'FORBIDDEN']);
  }
  expect((await agent.get('context')).code).toBe('ok');
});

test("an agent's token opens none of its owner's procedures", async ({ instance, agent }) => {
  const [api, requestId] = [createClient({ url: instance.url, headers: agent.headers }), await askDraft(agent)];
  const codes = [
    api.request.approve.mutate({ requestId }),
    api.project.create.mutate({ title: 'Mine', rawMml: BLINK }),
    api.account.acceptTerms.mutate({}),
    api.project.list.query({}),
  ].map(codeOf);
  expect(new Set(await Promise.all(codes))).toEqual(new Set(['UNAUTHORIZED']));
});

test('a token is shown once: it is in no log, later answer or table', async ({ instance, owner, api }) => {
  const { sql, url } = instance;
  const { body: pairing } = await preparePairing(url, { owner_email: owner.email });
  await fetch(pairing.confirmation_url_absolute);
  const { agentId, token: first } = await api.agent.confirmPairing.mutate({ pairingToken: pairing.pairing_token });
  const { token } = await api.agent.rotateToken.mutate({ agentId });
  const agent = new TestAgent(url, agentId, token);
  const mcp = await connectMcp(agent);
  const callEverything = async () => [
    ...(await Promise.all(['context', 'ide.manifest', 'audit.list'].map((action) => agent.read(action)))),
    (await new TestAgent(url, agentId, first).get('context', { token: first })).body,
    (await agent.post('project_draft.create', { raw_mml: BLINK })).body,
    await mcp.call('project_draft_create', { raw_mml: BLINK }),
    await (await fetch(`${url}/mcp`, { method: 'POST', headers: agent.headers })).text(),
    await api.agent.list.query(),
    await api.agent.listEvents.query({}),
    await api.relay.preparePackage.query({ agentId }),
  ];
  const answers = await callEverything();
  // A fault is logged in detail, so the calls are made again with every request failing at its last step.
  await sql`alter table audit_event add constraint broken check (false) not valid`;
  const failures = JSON.stringify(
    await callEverything().finally(() => sql`alter table audit_event drop constraint broken`),
  );
  expect(failures).toContain('internal_error');
  expect(failures).not.toContain('audit_event');
  expect(instance.logs.join()).toMatch(/Could not answer an agent.*Could not answer an MCP client/s);

  const tables = await sql`select tablename from pg_tables where schemaname = 'public'`;
  const rows = await Promise.all(tables.map(({ tablename }) => sql`select t::text from ${sql(tablename)} as t`));
  const hash = createHash('sha256').update(token).digest('hex');
  const secrets = [pairing.pairing_token, first, token].map((secret) => secret.replace(/^[a-z]+_/, ''));
  const found = (place) => [...secrets, hash].filter((secret) => JSON.stringify(place).includes(secret));
  expect({ logs: found(instance.logs), answers: found([answers, failures]), rows: found(rows) }).toEqual({
    logs: [],
    answers: [],
    rows: [hash],
  });
});
