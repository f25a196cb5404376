import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';

export const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 25 });

/** A webhook's receiver on loopback, for one test. `answer` may be replaced at any time. */
export async function startReceiver(answer = (response) => response.end('ok')) {
  const server = createServer(async (request, response) => {
    const raw = await text(request);
    receiver.requests.push({ path: request.url, headers: request.headers, raw, body: JSON.parse(raw) });
    receiver.answer(response, request);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const receiver = {
    url: `http://127.0.0.1:${server.address().port}`,
    requests: [],
    answer,
    /** The requests, once there are this many. */
    async received(count) {
      await eventually(() => receiver.requests.length).toBeGreaterThanOrEqual(count);
      return receiver.requests;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  onTestFinished(receiver.close);
  return receiver;
}

export const answering = (status, headers, body) => (response) => response.writeHead(status, headers).end(body);
