import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

/** What each answer claims to have used. */
export const USAGE = { prompt_tokens: 1000, completion_tokens: 100 };

export const text = (content) => streamed({ content }, 'stop');

export const tool = (name, input) =>
  streamed(
    { tool_calls: [{ index: 0, id: crypto.randomUUID(), function: { name, arguments: JSON.stringify(input) } }] },
    'tool_calls',
  );

export const refusal = (status, message, headers) => (response) =>
  response
    .writeHead(status, { 'content-type': 'application/json', ...headers })
    .end(JSON.stringify({ error: { message } }));

const streamed = (delta, finish_reason) => (response) => {
  const chunks = [
    { choices: [{ index: 0, delta }] },
    { choices: [{ index: 0, delta: {}, finish_reason }], usage: USAGE },
  ];
  const events = [...chunks.map((chunk) => JSON.stringify(chunk)), '[DONE]'].map((data) => `data: ${data}\n\n`);
  response.writeHead(200, { 'content-type': 'text/event-stream' }).end(events.join(''));
};

/** OpenAI's chat completions on loopback. The header `x-role` picks a script, whose last answer repeats. */
export async function startScriptedModel() {
  const scripts = {};
  const requests = [];

  const server = createServer(async (request, response) => {
    const { messages, tools } = await json(request);
    // A request without tools asks for the session's title.
    if (!tools) return text('A title')(response);
    const { 'x-role': role, authorization } = request.headers;
    requests.push({ role, authorization, messages });
    const script = scripts[role] ?? [refusal(400, `There is no script for the role ${role}.`)];
    (script.length > 1 ? script.shift() : script[0])(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${server.address().port}/v1`,
    requests,
    script: (byRole) => Object.assign(scripts, byRole),
    /** What the agent's tools gave back in this role's latest turn. */
    toolResults: (role) =>
      requests
        .findLast((request) => request.role === role)
        .messages.filter((message) => message.role === 'tool')
        .map(({ content }) => content),
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}
