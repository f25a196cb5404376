#!/usr/bin/env node
// An ACP agent that takes no time, and tells when its prompt came. It loads no SDK, which would count against the runner.
import { writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const send = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }));
const TAGS = { planner: 'plan', developer: 'summary', reviewer: 'approve' };

const answers = {
  initialize: () => ({ protocolVersion: 1 }),
  'session/new': () => ({ sessionId: 'only' }),
  'session/prompt': ({ sessionId }) => {
    const { HOLDPOINT_ROLE: role, HOLDPOINT_TOPIC: topic } = process.env;
    const text = `<${TAGS[role]}>The ${role} was prompted at ${Date.now()}.</${TAGS[role]}>`;
    if (role === 'developer') writeFileSync(`topic-${topic}.txt`, 'hello\n');
    const update = { sessionUpdate: 'agent_message_chunk', content: { type: 'text', text } };
    send({ method: 'session/update', params: { sessionId, update } });
    return { stopReason: 'end_turn' };
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (id !== undefined) send({ id, result: answers[method](params) });
}
