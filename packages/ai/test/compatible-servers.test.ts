import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, expect, test } from 'vitest';
import { generateMml } from '../src/generate-mml.ts';

// Where servers that speak OpenAI's protocol depart from it.

const MML = 'PROJECT { name: Beacon }\nMCU { selected: uno }\nMODULE led { pin: 13; blink: 250ms }\n';

let reply;
const server = createServer((_request, response) => response.writeHead(reply.status).end(reply.body));
await once(server.listen(0, '127.0.0.1'), 'listening');
afterAll(() => server.close().closeAllConnections());

async function generate(answer) {
  reply = answer;
  const baseUrl = `http://127.0.0.1:${server.address().port}`;
  const endpoint = { provider: 'openai-compatible', model: 'm', baseUrl, token: null, allowLocal: true };
  const patience = { seconds: 60, signal: new AbortController().signal };
  for await (const step of generateMml(endpoint, { description: 'A beacon' }, patience))
    if (step.type === 'result') return step;
}

function stream({ reason = 'stop', reasoning, usage }) {
  const choices = [{ delta: { content: MML, reasoning_content: reasoning }, finish_reason: reason }];
  return { status: 200, body: `data: ${JSON.stringify({ choices, usage })}\n\n` };
}

test.each([
  ['apart from the completion', 9],
  ['in the completion', 109],
])('reasoning that is counted %s is charged once', async (_where, completion_tokens) => {
  const details = { completion_tokens_details: { reasoning_tokens: 100 } };
  const usage = { prompt_tokens: 30, completion_tokens, total_tokens: 139, ...details };
  expect((await generate(stream({ usage }))).usage).toEqual({ tokens: 139, isEstimate: false });
});

test('an estimate includes the reasoning', async () => {
  const [plain, reasoned] = [await generate(stream({})), await generate(stream({ reasoning: 'Hmm.'.repeat(100) }))];
  expect(reasoned.usage.tokens - plain.usage.tokens).toBe(100);
});

test.each([
  ['insufficient_system_resource', /stopped before the end/],
  ['abort', /stopped before the end/],
  ['error', /stopped before the end/],
  ['model_length', /limit on its length/],
])('an answer that ends with %s is not taken for a whole one', async (reason, message) => {
  await expect(generate(stream({ reason }))).rejects.toThrow(message);
});

test("a server's own word for the end is accepted", async () => {
  expect(await generate(stream({ reason: 'eos' }))).toMatchObject({ rawMml: MML, valid: true });
});

test.each([
  [400, { object: 'error', message: 'No such model.' }, 'model', 'No such model.'],
  [400, { error: { code: 'content_filter', message: 'Filtered.' } }, 'description', 'Filtered.'],
  [403, { error: { code: 403, message: 'Not in your region.' } }, 'token', 'Not in your region.'],
  [400, { message: 'From some other service.' }, 'baseUrl', undefined],
])('status %i with %j points to the %s', async (status, body, setting, quote) => {
  await expect(generate({ status, body: JSON.stringify(body) })).rejects.toMatchObject({ setting, answer: { quote } });
});
