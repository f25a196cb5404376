import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { type Answer, type Call, refusal } from './forward.ts';
import { FORWARDED, STATUS_PATH, type Status } from './protocol.ts';

/** The server's own limit. */
const LARGEST_BODY = 2 * 1024 * 1024;
/** A claim may wait 50 s, and a post for the repository after that. */
const LONGEST_CALL_MS = 90_000;

const NOT_ALLOWED = refusal(
  'not_allowed',
  `The broker forwards only ${FORWARDED.join(', ')}, asked of the host localhost.`,
);

interface Backend {
  forward(call: Call): Promise<Answer>;
  status(): Promise<Status>;
}

/** Lets local programs work on the board with credentials that they never see. */
export function createBroker(backend: Backend): Server {
  const server = createServer({ requireHostHeader: false }, async (request, response) => {
    try {
      const { status, body } = await answer(backend, request, response);
      // While the daemon stops or hands over, a caller's next request must find the socket anew.
      if (!server.listening) response.setHeader('connection', 'close');
      response
        .writeHead(status, { 'content-type': 'application/json', 'content-length': Buffer.byteLength(body) })
        .end(body);
    } catch {
      response.destroy();
    }
  });
  return server
    .on('connect', (_request, socket) => turnAway(socket, '405 Method Not Allowed'))
    .on('clientError', (_error, socket) => turnAway(socket, '400 Bad Request'));
}

/** For what never becomes a request: a tunnel, or bytes that are not HTTP. */
function turnAway(socket: Duplex, status: string): void {
  socket
    .on('error', () => {})
    .end(`HTTP/1.1 ${status}\r\nconnection: close\r\n\r\n${NOT_ALLOWED.body}`, () => socket.destroy());
}

async function answer(backend: Backend, request: IncomingMessage, response: ServerResponse): Promise<Answer> {
  const { method, url = '', headersDistinct } = request;
  if (!/^(localhost|127\.0\.0\.1)(:80)?$/i.test(headersDistinct.host?.join() ?? 'localhost')) return NOT_ALLOWED;
  if (method === 'GET' && url === STATUS_PATH) return { status: 200, body: JSON.stringify(await backend.status()) };

  const [path = url] = method === 'GET' ? url.split('?', 1) : [];
  const route = FORWARDED.find((allowed) => allowed === `${method} ${path}`);
  if (!route) return NOT_ALLOWED;
  const body = await readBody(request);
  if (!body) return refusal('payload_too_large', 'A body is at most 2 MiB.');

  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(new Error('no answer in time')), LONGEST_CALL_MS);
  // Nobody would do a task that was claimed for a caller who has gone. Any other call is worth finishing.
  if (route === 'POST /mai/task/claim') response.once('close', () => response.writableEnded || stop.abort());
  const query = new URLSearchParams(url.slice(path.length));
  return backend.forward({ route, query, body, signal: stop.signal }).finally(() => clearTimeout(timer));
}

/** Nothing if it is too large. The rest is still read, and dropped, so that the caller gets to hear why. */
function readBody(request: IncomingMessage): Promise<Buffer | undefined> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= LARGEST_BODY) chunks.push(chunk);
    });
    request.on('end', () => resolve(size <= LARGEST_BODY ? Buffer.concat(chunks) : undefined)).on('error', reject);
  });
}
