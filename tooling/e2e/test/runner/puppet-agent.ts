import { Readable } from 'node:stream';
import { agent, methods, ndJsonStream, PROTOCOL_VERSION } from '@agentclientprotocol/sdk';

/** Speaks ACP through a puppet's standard input and output, and hands each prompt to `onTurn`. */
export function speakAcp(puppet, onTurn) {
  const output = new WritableStream({ write: (bytes) => puppet.write(Buffer.from(bytes).toString()) });

  function prompt({ params: { sessionId, prompt }, client }) {
    const update = (update) => client.notify(methods.client.session.update, { sessionId, update });
    const say = (text) => update({ sessionUpdate: 'agent_message_chunk', content: { type: 'text', text } });
    return new Promise((resolve, reject) =>
      onTurn({
        ...puppet,
        name: puppet.env.HOLDPOINT_ROLE ?? 'agent',
        prompt: prompt.map((block) => block.text).join('\n'),
        update,
        say,
        /** What the session has cost so far. */
        cost: (amount, currency = 'USD') =>
          update({ sessionUpdate: 'usage_update', used: 1000, size: 200_000, cost: { amount, currency } }),
        /** `response` may hold `usage` and `stopReason`. */
        async end(text, response) {
          if (text) await say(text);
          resolve({ stopReason: 'end_turn', ...response });
        },
        /** Answers the prompt with a `RequestError`. */
        fail: reject,
      }),
    );
  }

  agent({ name: 'puppet' })
    .onRequest(methods.agent.initialize, () => ({ protocolVersion: PROTOCOL_VERSION, agentCapabilities: {} }))
    .onRequest(methods.agent.session.new, () => ({ sessionId: 'only' }))
    .onRequest(methods.agent.session.prompt, prompt)
    .connect(ndJsonStream(output, Readable.toWeb(puppet.input)));
}
