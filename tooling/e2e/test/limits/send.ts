import { Agent, request } from 'node:http';

const agent = new Agent({ keepAlive: true });
const PATIENCE_MS = 30_000;
let sent = 0;

/**
 * Sends exactly this, from an address of its own so that no rate limit answers in the route's place. A stream is left
 * after its first event. It rejects if no answer comes.
 */
export function send(url, { method, path, headers, body }, credentials = {}) {
  sent++;
  const all = {
    accept: 'application/json, text/event-stream',
    'x-forwarded-for': `198.18.${(sent >> 8) % 256}.${sent % 256}`,
    ...(body !== undefined && { 'content-type': 'application/json', 'content-length': Buffer.byteLength(body) }),
    ...credentials,
    ...headers,
  };
  return new Promise((resolve, reject) => {
    const call = request(url, { agent, method, path, headers: all, timeout: PATIENCE_MS }, (response) => {
      let text = '';
      const answer = () => resolve({ status: response.statusCode, headers: response.headers, text });
      response.setEncoding('utf8').on('close', answer);
      response.on('data', (chunk) => {
        text += chunk;
        if (text.includes('data: {"type":"resync"}')) call.destroy();
      });
    });
    call.on('timeout', () => call.destroy(new Error(`No answer to ${method} ${path.slice(0, 200)}`)));
    call.on('error', reject).end(body);
  });
}

/** `ok`, or the code of the refusal, in whichever protocol. */
export function outcomeOf({ status, text }) {
  const isRefusal = /^(event: message\ndata: )?\{("error":|"_res":"err"|"status":"error")|"isError":true/.test(text);
  if (isRefusal) return /"code":"(\w+)"/.exec(text)?.[1] ?? String(status);
  return status < 400 ? 'ok' : String(status);
}
