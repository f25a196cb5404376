import { createClient } from '@holdpoint/client';
import { atOnce, codeOf, pairAgent, preparePairing, tally } from '@holdpoint/test-kit';
import { expect } from 'vitest';
import { ageQuotas, askAndReject, askDraft, quotaLeft, test } from './fixtures.ts';
import { connectMcp } from './mcp-client.ts';
import { BLINK, relayCommand } from './protocol.ts';

const sessionAt = ({ url }, { cookie }) => createClient({ url, headers: { cookie, origin: url } });
const STATUSES = { ok: 200, too_many_open_requests: 409, build_request_open: 409, quota_exceeded: 429 };
const RELAY_STATUSES = { OK: 200, CONFLICT: 409, TOO_MANY_REQUESTS: 429 };

/** Fifty calls at once, in turn over both servers and over the API, MCP and Manual Relay. It counts their HTTP statuses. */
async function crowd({ instance, other, owner, agent }) {
  const ways = [];
  for (const server of [instance, other]) {
    const [remote, mcp, api] = [agent.at(server), await connectMcp(agent.at(server)), sessionAt(server, owner)];
    ways.push(
      async (action, input) => (await remote.post(action, input)).status,
      async (action, input) => STATUSES[(await mcp.call(action, input)).code],
      async (action, input) => {
        const text = relayCommand(agent.id, action.replace('.request', ''), input);
        return RELAY_STATUSES[await codeOf(api.relay.submit.mutate({ text }))];
      },
    );
  }
  return async (action, input) => tally(await atOnce(50, (index) => ways[index % ways.length](action, input)));
}

test('60 reads an hour', async ({ instance, other, agent }) => {
  const remotes = [agent, agent.at(other)];
  const mcps = await Promise.all(remotes.map((remote) => connectMcp(remote)));
  const read = async (index) =>
    await (index % 4 < 2 ? remotes[index % 2].get('context') : mcps[index % 2].call('context'));
  const first = await atOnce(50, read);
  const told = first.map(({ body, data }) => (body?.data ?? data).remaining.reads);
  expect(told.sort((a, b) => b - a)).toEqual(Array.from({ length: 50 }, (_, index) => 59 - index));

  await instance.restart();
  expect(tally((await atOnce(50, read)).map(({ code }) => code))).toEqual({ ok: 10, quota_exceeded: 40 });
});

test('10 requests a day', async ({ instance, other, owner, agent }) => {
  await askAndReject(owner, agent, 3, 'project_draft.create', { raw_mml: BLINK });
  await instance.restart();
  const fifty = await crowd({ instance, other, owner, agent });
  expect(await fifty('project_draft.create', { raw_mml: BLINK })).toEqual({ 200: 7, 429: 43 });
  expect((await agent.read('requests.list')).items).toHaveLength(10);
});

test('10 open requests', async ({ instance, other, owner, agent, projectId }) => {
  await atOnce(4, () => askDraft(agent));
  await ageQuotas(instance, agent, '24 hours');
  await instance.restart();
  const fifty = await crowd({ instance, other, owner, agent });
  expect(await fifty('project.validate.request', { project_id: projectId })).toEqual({ 200: 6, 409: 44 });
  expect(await quotaLeft(owner, agent)).toMatchObject({ requests: 4 });
});

test('1 open build request, and 3 a day', async ({ instance, other, owner, api, agent, projectId }) => {
  const fifty = await crowd({ instance, other, owner, agent });
  const build = () => fifty('project.build.request', { project_id: projectId });
  for (let round = 0; round < 3; round++) {
    expect(await build()).toEqual({ 200: 1, 409: 49 });
    if (round === 1) {
      await instance.restart();
      expect(await build()).toEqual({ 409: 50 });
    }
    await api.request.reject.mutate({ requestId: (await agent.read('requests.list')).items[0].request_id });
  }
  expect(await build()).toEqual({ 429: 50 });
  expect(await quotaLeft(owner, agent)).toMatchObject({ requests: 7, builds: 0 });
});

test('3 active agents, confirmed or created', async ({ instance, other, colleague }) => {
  await pairAgent(instance, colleague);
  const pairings = await atOnce(25, () => preparePairing(instance.url, { owner_email: colleague.email }));
  await instance.restart();
  const codes = await atOnce(50, (index) => {
    const { agent } = sessionAt(index % 2 ? instance : other, colleague);
    const pairingToken = pairings[index >> 1].body.pairing_token;
    const relayOnly = { name: 'Chat', scopes: ['read_projects'] };
    return codeOf(
      index % 4 === 0 || index % 4 === 3
        ? agent.confirmPairing.mutate({ pairingToken })
        : agent.create.mutate(relayOnly),
    );
  });
  expect(tally(codes)).toEqual({ OK: 2, CONFLICT: 48 });
});

test('30 pairings a minute from one address', async ({ instance, other }) => {
  const prepare = async (index) => {
    const { url } = index % 2 ? instance : other;
    return (await preparePairing(url, { owner_email: 'ada@example.com' }, { 'x-forwarded-for': '203.0.113.7' })).code;
  };
  expect(tally(await atOnce(5, prepare))).toEqual({ ok: 5 });
  await instance.restart();
  expect(tally(await atOnce(50, prepare))).toEqual({ ok: 25, rate_limited: 25 });
});

test('a pairing makes one agent', async ({ instance, other }) => {
  const person = await instance.addPerson('hasty');
  const pairingToken = (await preparePairing(instance.url, { owner_email: person.email })).body.pairing_token;
  const confirm = (index) =>
    sessionAt(index % 2 ? instance : other, person).agent.confirmPairing.mutate({ pairingToken });
  expect(tally(await atOnce(50, (index) => codeOf(confirm(index))))).toEqual({ OK: 1, NOT_FOUND: 49 });
});

test('an idempotency key makes one request', async ({ other, owner, agent }) => {
  const send = (index) =>
    (index % 2 ? agent : agent.at(other)).post('project_create', { raw_mml: BLINK }, { 'idempotency-key': 'k' });
  const ids = (await atOnce(50, send)).map(({ body }) => body.data.request_id);
  expect(new Set(ids).size).toBe(1);
  expect(await quotaLeft(owner, agent)).toMatchObject({ requests: 9 });
});

test('a request is decided once', async ({ instance, other, owner, agent }) => {
  const requestId = await askDraft(agent, { title: 'Once' });
  const approve = (index) => sessionAt(index % 2 ? instance : other, owner).request.approve.mutate({ requestId });
  expect(tally(await atOnce(50, (index) => codeOf(approve(index))))).toEqual({ OK: 1, CONFLICT: 49 });
  expect((await agent.read('projects.list')).items.filter(({ title }) => title === 'Once')).toHaveLength(1);
});

test('no request slips in beside a revocation', async ({ other, api, agent }) => {
  await askDraft(agent);
  const asking = atOnce(50, () => agent.at(other).post('project_draft.create', { raw_mml: BLINK }));
  await Promise.all([asking, api.agent.revoke.mutate({ agentId: agent.id })]);
  const { items } = await api.request.list.query({});
  expect(new Set(items.filter(({ agentId }) => agentId === agent.id).map(({ status }) => status))).toEqual(
    new Set(['cancelled']),
  );
});
