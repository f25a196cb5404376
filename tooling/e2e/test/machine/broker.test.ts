import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect } from 'vitest';
import { test as base } from './fixtures.ts';
import { eventually } from './machine.ts';

const LIST = [
  'POST /mai/task/claim',
  'POST /mai/task/lease',
  'POST /mai/task/release',
  'POST /mai/post',
  'GET /mai/topic',
];

const test = base.extend('broker', async ({ installed, mock }) => {
  // Once it has reported and looked for an update, the daemon has nothing of its own to say for a minute.
  await installed.startDaemon({ env: { MAI_UPDATE_SECONDS: '300' } });
  await eventually(() => expect(mock.requestsTo('/mai/worker/status')).toHaveLength(3));
  mock.requests.length = 0;

  /** Sends these bytes as they are, which an HTTP client would not. */
  function send(line, headers = ['Host: localhost'], body = '') {
    const socket = connect(installed.socket);
    socket.write([`${line} HTTP/1.1`, ...headers, 'Connection: close', '', body].join('\r\n'), 'latin1');
    return text(socket);
  }
  return { send, ask: installed.ask };
});

test('the five calls go on with the credentials, and with no header of the caller’s', async ({
  broker,
  installed,
  mock,
}) => {
  const headers = { 'X-Mai-Worker-ID': 'forged', 'x-MAI-secret': 'forged', 'X-Mai-Board': 'forged', Cookie: 'forged' };
  const body = '{ "content": "é" }';
  for (const [method, path] of LIST.map((route) => route.split(' '))) {
    const call = method === 'GET' ? [`${path}?topic_id=42&after=7`, { headers }] : [path, { headers, body }];
    expect(await broker.ask(method, ...call)).toEqual({ _res: 'ok' });
    expect(mock.requests.at(-1)).toMatchObject({
      method,
      url: call[0],
      body: call[1].body ?? '',
      headers: { host: mock.host, 'x-mai-worker-id': 'mock-worker', 'x-mai-secret': installed.config().secret },
    });
  }
  expect(mock.requests).toHaveLength(5);
  expect(JSON.stringify(mock.requests)).not.toContain('forged');
});

test('any other method, path or host is not allowed, however it is spelled', async ({ broker, mock, elsewhere }) => {
  const paths = [
    ...['/', '*', '/mai/worker/register', '/mai/worker/status', '/mai/node/release', '/trpc/topic.approvePlan'],
    ...['/mai/post/', '//mai/post', '/mai//post', '/MAI/POST', '/mai/posts', '/mai/post;x', '/mai/post#x'],
    ...['/mai/./post', '/mai/post/../worker/status', '/mai/worker/../post', '/mai/post/%2e%2e/worker/status'],
    ...['/mai/%70ost', '/mai%2fpost', '/mai/post%00', '/mai\\post', '/mai/post?/../worker/status'],
    ...[`//${elsewhere.host}/mai/post`, `${elsewhere.url}/mai/post`, `${mock.url}/mai/post`],
    `/mai/post@${elsewhere.host}`,
  ];
  const requests = [
    ...paths.map((path) => [`POST ${path}`]),
    ...['GET', 'PUT', 'PATCH', 'DELETE', 'OPTIONS', 'TRACE'].map((method) => [`${method} /mai/post`]),
    ...['POST /mai/topic', 'GET /mai/topic/?topic_id=1', 'GET /mai/topic#?topic_id=1'].map((line) => [line]),
    [`CONNECT ${elsewhere.host}`],
    ['GET /trpc', ['Host: localhost', 'Connection: upgrade', 'Upgrade: websocket']],
    ['POST /mai/post', [`Host: ${elsewhere.host}`]],
    ['POST /mai/post', [`Host: localhost:${elsewhere.port}`]],
    ['POST /mai/post', [`Host: localhost@${elsewhere.host}`]],
    ['POST /mai/post', ['Host: localhost', `Host: ${elsewhere.host}`]],
    // Not even HTTP, as Node reads it.
    ...['post /mai/post', 'BREW /mai/post', 'POST mai/post', 'POST /mai/post\0', 'POST /mai/ post'].map((line) => [
      line,
    ]),
  ];
  for (const request of requests) {
    expect.soft(await broker.send(...request), String(request)).toContain('{"_res":"err","code":"not_allowed"');
  }
  expect([mock.requests, elsewhere.requests]).toEqual([[], []]);
});

test('nothing rides along in a query, a header or a body', async ({ broker, mock, elsewhere }) => {
  await broker.send('GET /mai/topic?topic_id=1%26x=%0d%0a/../post&board_id=2');
  const overrides = ['X-HTTP-Method-Override: PUT', 'X-Original-URL: /trpc', `X-Forwarded-Host: ${elsewhere.host}`];
  const inner = 'POST /mai/worker/status HTTP/1.1\r\n\r\n';
  await broker.send('POST /mai/post', [...overrides, `Content-Length: ${inner.length}`], inner);
  await broker.send('POST /mai/post', ['Content-Length: 5', 'Transfer-Encoding: chunked'], `0\r\n\r\n${inner}`);

  const [topic, post, ...others] = mock.requests;
  expect([...new URL(topic.url, mock.url).searchParams]).toEqual([['topic_id', '1&x=\r\n/../post']]);
  expect([post.url, post.body, others]).toEqual(['/mai/post', inner, []]);
  expect(Object.keys(post.headers).filter((name) => /^x-(?!mai-)/.test(name))).toEqual([]);
});

test('whatever bytes are put into a request line, nothing off the list goes on', async ({
  broker,
  mock,
  elsewhere,
}) => {
  const piece = fc.oneof(
    fc.constantFrom('', '/', '/..', '/../worker/status', '%2f', '%2e', '?', '#', ';', '\\', ' ', '\t', '\r\n', '\n'),
    fc.integer({ min: 0, max: 255 }).map((code) => String.fromCharCode(code)),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), piece), { maxLength: 3 });
  const lines = fc.constantFrom(...LIST, 'GET /mai/topic?topic_id=1', 'POST /mai/worker/status');
  const property = fc.asyncProperty(lines, edits, async (start, changes) => {
    const line = changes.reduce((sofar, [place, cut, put]) => {
      const at = place % (sofar.length + 1);
      return sofar.slice(0, at) + put + sofar.slice(at + cut);
    }, start);
    const before = mock.requests.length;
    const answer = await broker.send(line);
    const forwarded = mock.requests.slice(before).map(({ method, path }) => `${method} ${path}`);
    expect(LIST).toEqual(expect.arrayContaining(forwarded));
    if (forwarded.length)
      expect(forwarded).toEqual([
        line
          .trim()
          .split(/[ ?\r\n]+/, 2)
          .join(' '),
      ]);
    else expect(answer).toContain('"not_allowed"');
  });
  await fc.assert(property, { seed: 4680, numRuns: 1000 });
  expect(mock.requests.length).toBeGreaterThan(50);
  expect(elsewhere.requests).toEqual([]);
});

test('no redirect is followed, to another server or within the same', async ({
  broker,
  installed,
  mock,
  elsewhere,
}) => {
  for (const status of [301, 302, 303, 307, 308]) {
    for (const location of [`${elsewhere.url}/mai/post`, '/moved']) {
      for (const path of ['/mai/post', '/mai/topic', '/mai/worker/status']) {
        mock.routes[path] = (response) => response.writeHead(status, { location }).end('{"_res":"ok"}');
      }
      expect(await broker.ask('POST', '/mai/post')).toMatchObject({ _res: 'err', code: 'unreachable' });
      expect(await broker.ask('GET', '/mai/topic?topic_id=1')).toMatchObject({ _res: 'err', code: 'unreachable' });
      expect((await installed.status()).state).toBe('unreachable');
    }
  }
  expect([elsewhere.requests, mock.requestsTo('/moved')]).toEqual([[], []]);
});

test('a body over 2 MiB is refused with a reason, and one of 2 MiB goes on', async ({ broker, mock }) => {
  const body = 'x'.repeat(2 * 1024 * 1024);
  expect(await broker.ask('POST', '/mai/post', { body: `${body}x` })).toMatchObject({ code: 'payload_too_large' });
  expect(await broker.ask('POST', '/mai/post', { body })).toEqual({ _res: 'ok' });
  expect(mock.requests.map((request) => request.body.length)).toEqual([body.length]);
});

test('a claim whose caller has left stops waiting, so no task is claimed for nobody', async ({ broker, mock }) => {
  const leaving = new AbortController();
  const hungUp = new Promise((resolve) => {
    mock.routes['/mai/task/claim'] = (response) => {
      response.on('close', resolve);
      leaving.abort();
    };
  });
  await expect(broker.ask('POST', '/mai/task/claim', { signal: leaving.signal })).rejects.toThrow(/aborted/);
  await hungUp;
  expect(await broker.ask('POST', '/mai/post')).toEqual({ _res: 'ok' });
});
