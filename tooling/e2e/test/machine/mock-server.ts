import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { release } from './releases.ts';

export const sendJson = (response, value) =>
  response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(value));

/** A server on loopback that records every request. A test changes its answers in `routes`, by path. */
export async function startMock(routes = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const [path] = url.split('?');
    const seen = { method, url, path, headers, body: String(await buffer(request).catch(() => '')) };
    requests.push(seen);
    if (routes[path]) routes[path](response, seen);
    else sendJson(response, { _res: 'ok' });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();

  return {
    port,
    host: `127.0.0.1:${port}`,
    url: `http://127.0.0.1:${port}`,
    routes,
    requests,
    requestsTo: (path) => requests.filter((request) => request.path === path),
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}

/** Enough of a Holdpoint to install from. It takes every machine for approved, and offers `mock.release`. */
export async function startMockHoldpoint() {
  const mock = await startMock({
    '/mai/worker/register': (response) =>
      sendJson(response, { _res: 'ok', worker_id: 'mock-worker', verification_code: 'MOCK-CODE' }),
    '/mai/node/release': (response) =>
      sendJson(response, { _res: 'ok', release: { ...mock.release, archive: undefined } }),
    '/mai/node/archive': (response) => response.end(mock.release.archive),
  });
  mock.release = release('1.0.0');
  return mock;
}
