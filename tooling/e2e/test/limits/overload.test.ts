import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { createClient } from '@holdpoint/client';
import { atOnce, codeOf, outcome, tally } from '@holdpoint/test-kit';
import { expect } from 'vitest';
import { holdpoint } from '../../../../apps/server/test/command.ts';
import { askDraft, test, until } from '../agents/fixtures.ts';
import { watch } from '../people/watch.ts';
import { outcomeOf, send } from './send.ts';

const NEVER = 3_600_000;
const BUSY = 'Holdpoint is too busy just now. Try again in a moment.';
const from = (address) => ({ 'x-forwarded-for': address });
const claim = (body = {}) => ({ method: 'POST', path: '/mai/task/claim', body: JSON.stringify(body) });
const isPolling = ({ store }, board) => store.feed.watched.includes(`work:${board.id}`);

/** A request whose body has begun, and which the server has let in. */
async function beginPost({ url }, headers, start = '{') {
  const call = request(`${url}/trpc/invitation.inspect`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', expect: '100-continue', ...headers },
  }).on('error', () => {});
  const answered = once(call, 'response');
  answered.catch(() => {});
  await once(call, 'continue');
  call.write(start);
  return {
    call,
    answered: answered.then(
      ([response]) => response.statusCode,
      () => 'hung up',
    ),
  };
}

test('while no query gets through, each protocol says 503 in its own way, and afterwards all goes on', async ({
  instance,
  owner,
  worker,
  agent,
}) => {
  await using server = await instance.addServer({ limits: { tickMs: 20 } });
  const { key } = await owner.api.apiKey.create.mutate({ name: 'script' });
  const api = createClient({ url: server.url, headers: { cookie: owner.cookie } });
  const get = (path, as) => send(server.url, { path }, as);
  const post = (path, as) => send(server.url, { method: 'POST', path, body: '{}' }, as);
  let stuck: Promise<unknown>;

  await instance.sql.begin(async (sql) => {
    await sql`lock table api_key`;
    stuck = atOnce(40, () => get('/trpc/account.get', { authorization: `Bearer ${key}` }));
    await until(async () => (await get('/llms.txt')).status === 503);

    const answers = {
      router: await get('/trpc/board.list', { cookie: owner.cookie }),
      stream: await get('/trpc/live.changes', { cookie: owner.cookie }),
      worker: await post('/mai/task/claim', worker.headers),
      agent: await get('/agent_api.php?action=context', agent.headers),
      mcp: await post('/mcp', agent.headers),
      signIn: await post('/api/auth/sign-in/email'),
      download: await get('/downloads/builds/1/source.zip', { cookie: owner.cookie }),
    };
    for (const [name, { status, headers }] of Object.entries(answers))
      expect([status, headers['retry-after']], name).toEqual([503, '2']);
    const routerError = { error: { message: BUSY, data: { code: 'SERVICE_UNAVAILABLE', httpStatus: 503 } } };
    expect(
      Object.fromEntries(Object.entries(answers).map(([name, { text }]) => [name, JSON.parse(text)])),
    ).toMatchObject({
      router: routerError,
      stream: routerError,
      worker: { _res: 'err', code: 'unavailable' },
      agent: { status: 'error', error: { code: 'unavailable', message: BUSY } },
      mcp: { jsonrpc: '2.0', error: { message: BUSY, data: { code: 'unavailable' } } },
      signIn: { message: BUSY },
      download: { message: BUSY },
    });
    expect((await get('/')).status, 'the web app, which shows the message').toBe(200);

    expect(await codeOf(api.board.list.query())).toBe('SERVICE_UNAVAILABLE');
    await expect(api.ai.generate.mutate({ description: 'Blink.' })).rejects.toThrow(BUSY);
    const command = await holdpoint(['topic', 'list', '--url', server.url], { env: { HOLDPOINT_API_KEY: key } });
    expect([command.exitCode, command.stderr]).toEqual([4, BUSY]);
  });

  await stuck;
  await until(async () => (await codeOf(api.board.list.query())) === 'OK');
  const logged = server.logs.filter((line) => /too busy|Overloaded/.test(line)).map((line) => JSON.parse(line).msg);
  expect(new Set(logged)).toEqual(new Set(['Overloaded: refused calls with 503.']));
});

test('a crowd from one network waits or is refused, and holds up no other', async ({ instance }) => {
  await using server = await instance.addServer({ limits: { working: { each: 1, all: 2 }, queued: 2, tickMs: NEVER } });
  const { call } = await beginPost(server, from('198.19.0.1'));
  const statuses = [];
  const ask = (address) => send(server.url, { path: '/trpc/instance.get' }, from(address));
  const crowd = atOnce(5, async () => statuses.push((await ask('198.19.0.1')).status));

  await until(() => statuses.length === 3);
  expect((await ask('198.19.0.2')).status).toBe(200);
  expect(statuses).toEqual([503, 503, 503]);
  call.destroy();
  await crowd;
  expect(tally(statuses)).toEqual({ 200: 2, 503: 3 });
});

test('long polls and streams are no load, and each caller may hold only so many', async ({
  instance,
  owner,
  colleague,
  board,
  worker,
  agent,
}) => {
  const two = { each: 2, all: 100, assured: 0 };
  const limits = { working: { each: 1, all: 1 }, tickMs: NEVER, waits: { worker: two, person: two, agent: two } };
  await using server = await instance.addServer({ limits });
  const other = await board.addWorker();

  using _first = await watch(server, owner);
  using _second = await watch(server, owner);
  using third = await watch(server, owner);
  await third.hears({ data: expect.objectContaining({ code: 'TOO_MANY_REQUESTS' }) });
  using anothers = await watch(server, colleague);

  const requestId = await askDraft(agent);
  const waits = [1, 2, 3].map(() => agent.at(server).get('requests.get', { request_id: requestId, wait: 50 }));
  expect((await Promise.race(waits)).status).toBe(429);
  await owner.api.request.reject.mutate({ requestId });
  expect(tally((await Promise.all(waits)).map(({ code }) => code))).toEqual({ ok: 2, rate_limited: 1 });

  const polls = [1, 2, 3].map(() => send(server.url, claim({ wait: 50 }), worker.headers));
  expect((await Promise.race(polls)).status).toBe(503);
  polls.push(send(server.url, claim({ wait: 50 }), other.headers));
  await atOnce(3, () => board.open());
  expect(tally((await Promise.all(polls)).map(outcomeOf))).toEqual({ ok: 3, unavailable: 1 });
  expect(anothers.events).toEqual([{ type: 'resync' }]);
});

test('large bodies take only so much memory, which comes back when their senders hang up', async ({ instance }) => {
  const bodyBytes = { each: 150_000, all: 1_000_000, assured: 0 };
  await using server = await instance.addServer({ limits: { bodyBytes } });
  const body = JSON.stringify({ token: 'x'.repeat(100_000) });
  const ask = async (address) =>
    (await send(server.url, { method: 'POST', path: '/trpc/invitation.inspect', body }, from(address))).status;

  const { call } = await beginPost(server, from('198.19.0.1'), body.slice(0, -2));
  await until(async () => (await ask('198.19.0.1')) === 503);
  expect(await ask('198.19.0.2')).toBe(404);
  call.destroy();
  await until(async () => (await ask('198.19.0.1')) === 404);
  expect([await ask('198.19.0.1'), await ask('198.19.0.1')]).toEqual([404, 404]);
});

test('headers or a body that stall are cut off, and a long poll is not', async ({ instance, board, worker }) => {
  await using server = await instance.addServer({ limits: { headerMs: 400, requestMs: 500, tickMs: 100 } });
  await until(async () => (await send(server.url, { path: '/readyz' })).status === 200);
  const poll = send(server.url, claim({ wait: 50 }), worker.headers);
  await until(() => isPolling(server, board));

  const socket = connect(new URL(server.url).port, '127.0.0.1');
  socket.write('GET /readyz HTTP/1.1\r\nHost: localhost\r\n');
  const [headers, body] = await Promise.all([text(socket), (await beginPost(server)).answered]);
  expect([headers.split(' ')[1], body]).toEqual(['408', 408]);

  await board.open();
  expect(outcome(JSON.parse((await poll).text))).toBe('ok');
});

test('a URL and headers of over 16 KiB are refused', async ({ instance }) => {
  const long = 'x'.repeat(16 * 1024);
  expect((await send(instance.url, { path: `/readyz?${long}` })).status).toBe(431);
  expect((await send(instance.url, { path: '/readyz' }, { cookie: long })).status).toBe(431);
  expect((await send(instance.url, { path: `/readyz?${long.slice(1000)}` })).status).toBe(200);
});

test('a network may open only so many connections, unless it is a trusted proxy', async ({ instance }) => {
  async function statusesAt({ url }) {
    const sockets = [];
    const statuses = [];
    for (let n = 0; n < 3; n++) {
      const socket = connect(new URL(url).port, '127.0.0.1').on('error', () => {});
      sockets.push(socket);
      socket.write('GET /readyz HTTP/1.1\r\nHost: localhost\r\n\r\n');
      statuses.push(
        await new Promise((resolve) =>
          socket.on('data', () => resolve('answered')).on('close', () => resolve('closed')),
        ),
      );
    }
    for (const socket of sockets) socket.destroy();
    return tally(statuses);
  }
  const limits = { connectionsPerNetwork: 2 };
  await using direct = await instance.addServer({ limits, trustProxy: ['10.0.0.0/8'] });
  await using proxied = await instance.addServer({ limits, trustProxy: ['127.0.0.0/8'] });
  expect([await statusesAt(direct), await statusesAt(proxied)]).toEqual([{ answered: 2, closed: 1 }, { answered: 3 }]);
});
