import { expect } from 'vitest';
import { test } from './fixtures.ts';

// Some agents pass off a provider's refusal as their own last words. A puppet plays each, under its name.
test.for([
  ['codex', 'exceeded retry limit, last status: 429 Too Many Requests\n\n'],
  ['copilot', 'Error: 402 Insufficient credits'],
  ['goose', 'Ran into this error: Rate limit exceeded: slow down.'],
])('a limit that %s says as an answer is still a limit', async ([name, words], { runner, puppets, topics }) => {
  await runner.start({ agent: { name, ...puppets.agent } });
  puppets.on('planner', async (turn) => {
    await turn.say('Let me look. ');
    await turn.end(words);
  });

  const post = await (await topics.open()).shows(/limit/);
  expect(post).toMatchObject({ kind: 'progress', content: expect.stringContaining(words.trim()) });
});

test('an answer about rate limits is an answer', async ({ runner, puppets, topics }) => {
  await runner.start({ agent: { name: 'copilot', ...puppets.agent } });
  puppets.on('planner', (turn) => turn.end('<answer>Error: rate limit exceeded is what the API says.</answer>'));

  expect(await (await topics.open()).settles('discussing')).toMatchObject({ kind: 'message' });
});
