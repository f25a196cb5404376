import { PassThrough, Readable, Writable } from 'node:stream';
import { agent, ndJsonStream } from '@agentclientprotocol/sdk/unstable';
import { expect, test, vi } from 'vitest';
import { converse } from '../src/runner/agent/converse.ts';
import { countTokens } from '../src/runner/agent/count-tokens.ts';
import { Transcript } from '../src/runner/agent/transcript.ts';

// The build defines it.
vi.hoisted(() => vi.stubGlobal('BUILT_VERSION', '0.0.0'));

test.for([
  ['neither', { inputTokens: 60, outputTokens: 15 }],
  ['the thoughts', { inputTokens: 60, outputTokens: 20 }],
  ['the cache', { inputTokens: 100, outputTokens: 15 }],
  ['both', { inputTokens: 100, outputTokens: 20 }],
])('each token counts once where input and output include %s', ([, counts]) => {
  const usage = { ...counts, cachedReadTokens: 30, cachedWriteTokens: 10, thoughtTokens: 5, totalTokens: 120 };
  expect(countTokens(usage)).toEqual({ input_tokens: 100, output_tokens: 20 });
});

test('the chunks of a message are joined, and messages are kept apart', () => {
  const transcript = new Transcript({ log: { write() {} } });
  const say = (messageId, text) =>
    transcript.note({ sessionUpdate: 'agent_message_chunk', messageId, content: { type: 'text', text } });
  say('a', 'I have ');
  say('a', 'read it.');
  say('b', '<plan>Add');
  say(null, ' it.</plan>');
  expect(transcript.words.last).toBe('I have read it.\n\n<plan>Add it.</plan>');
});

test('a model is chosen although its option has no category', async () => {
  const [stdin, stdout, chosen] = [new PassThrough(), new PassThrough(), []];
  const options = ['small', 'large'].map((value) => ({ value, name: value }));
  const configOptions = [{ id: 'model', name: 'Model', type: 'select', currentValue: 'small', options }];
  agent()
    .onRequest('initialize', () => ({ protocolVersion: 1 }))
    .onRequest('session/new', () => ({ sessionId: 'only', configOptions }))
    .onRequest('session/set_config_option', ({ params }) => {
      chosen.push(params);
      return { configOptions };
    })
    .onRequest('session/prompt', () => ({ stopReason: 'end_turn' }))
    .connect(ndJsonStream(Writable.toWeb(stdout), Readable.toWeb(stdin)));

  await converse({ stdin, stdout }, { cwd: '/', prompt: 'Hello', model: 'large', onUpdate() {} });
  expect(chosen).toMatchObject([{ configId: 'model', value: 'large' }]);
});
