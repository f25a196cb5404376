import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { DIALECTS } from './dialects.ts';

export const TOKEN = 'sk-test-Zq8vN2xK7pLw4RbT9yHc';
export const MODEL = 'tinker-1';
export const BEACON = 'PROJECT { name: Harbour_Beacon }\nMCU { selected: uno }\nMODULE led { pin: 13; blink: 250ms }\n';
export const BROKEN = BEACON.replace('pin: 13', 'pin: 99');

/**
 * A model provider on loopback. It checks the address, token and model as the real one would, and then plays the next of
 * its `replies`, or else the `usual` one. A reply is one of:
 * - `{ error }`: one of the dialect's errors, with an optional `message`;
 * - `{ raw }`: a function that is given the response;
 * - a stream: `text`, `usage` (null for none), `reason`, `until` (a promise that it waits for before its end),
 *   and `cut` (`error`, `close` or `reset`) in place of its end.
 */
export async function startProvider(provider = 'openai-compatible') {
  const dialect = DIALECTS[provider];
  const self = { requests: [], replies: [], usual: {}, open: 0 };

  const server = createServer(async (request, response) => {
    self.open += 1;
    response.on('close', () => (self.open -= 1));
    const url = request.url.startsWith(`${dialect.basePath}/`) ? request.url.slice(dialect.basePath.length) : '';
    const { isWellFormed, ...asked } = dialect.read({ url, headers: request.headers }, await json(request));
    self.requests.push(asked);
    if (request.method !== 'POST' || !isWellFormed) return response.writeHead(404).end('<h1>Not Found</h1>');
    if (asked.token !== TOKEN) return refuse(response, dialect.errors.token(asked.token));
    if (asked.model !== MODEL) return refuse(response, dialect.errors.model());
    const { error, message, raw, ...reply } = self.replies.shift() ?? self.usual;
    if (raw) return raw(response);
    return error ? refuse(response, dialect.errors[error](message)) : stream(response, dialect, reply);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const baseUrl = `http://127.0.0.1:${server.address().port}${dialect.basePath}`;

  return Object.assign(self, {
    /** What to enter in AI Settings, or to give the operator, to reach it. */
    settings: { provider, model: MODEL, baseUrl, token: TOKEN },
    async [Symbol.asyncDispose]() {
      server.close().closeAllConnections();
    },
  });
}

function refuse(response, { status, headers, body }) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}

async function stream(response, dialect, reply) {
  const {
    text = `\`\`\`mml\n${BEACON}\`\`\``,
    usage = { input: 4000, output: 200 },
    reason = 'done',
    until,
    cut,
  } = reply;
  const send = (event) => new Promise((sent) => response.write(frame(event), sent));
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  for (const event of [...dialect.start(usage), ...text.match(/[\s\S]{1,40}/g).map(dialect.say)]) await send(event);
  await until;
  if (cut === 'reset') return response.destroy();
  if (cut === 'error') await send(dialect.interruption);
  if (!cut) for (const event of dialect.end(dialect.reasons[reason], usage)) await send(event);
  response.end();
}

function frame(event) {
  if (typeof event === 'string') return event;
  return `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`;
}
