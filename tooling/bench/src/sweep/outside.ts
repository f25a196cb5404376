import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { EXAMPLE } from '@holdpoint/mml';

const REPLY = [
  { choices: [{ index: 0, delta: { role: 'assistant', content: `\`\`\`mml\n${EXAMPLE}\n\`\`\`` } }] },
  { choices: [{ index: 0, delta: {}, finish_reason: 'stop' }] },
];

/** A model provider that answers at once, and that also takes webhooks. */
export async function startOutside() {
  const events = [...REPLY.map((chunk) => JSON.stringify(chunk)), '[DONE]'].map((data) => `data: ${data}\n\n`).join('');
  const server = createServer((request, response) =>
    request.resume().on('end', () => response.writeHead(200, { 'content-type': 'text/event-stream' }).end(events)),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
