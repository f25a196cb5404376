import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

const MML = 'PROJECT { name: Lamp }\nMCU { selected: uno }\nMODULE led { pin: 13; blink: 250ms }\n';

/** Tells the model what to report as used, so that an entry in a ledger can be traced to its call. */
export const wishFor = (tokens: number) => `A lamp, in exactly ${tokens} tokens.`;
export const tokensIn = (wish: string) => Number(/in exactly (\d+) tokens/.exec(wish)?.[1]);

/** An OpenAI-compatible provider on loopback, which takes a moment to write valid MML. */
export async function startModel() {
  const server = createServer(async (request, response) => {
    const tokens = tokensIn(await text(request).catch(() => ''));
    const send = (chunk: object) => response.write(`data: ${JSON.stringify(chunk)}\n\n`);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    send({ choices: [{ index: 0, delta: { role: 'assistant', content: `\`\`\`mml\n${MML}\`\`\`` } }] });
    await sleep(50);
    send({ choices: [{ index: 0, delta: {}, finish_reason: 'stop' }] });
    send({ choices: [], usage: { prompt_tokens: tokens - 1, completion_tokens: 1, total_tokens: tokens } });
    response.end('data: [DONE]\n\n');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    close: () => server.close().closeAllConnections(),
  };
}
