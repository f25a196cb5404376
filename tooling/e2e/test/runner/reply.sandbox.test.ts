import { expect } from 'vitest';
import { test } from './fixtures.ts';
import { PLAN, says } from './puppets.ts';

test('the planner answers from the tip of the branch, and its checkout is thrown away', async ({
  runner,
  puppets,
  topics,
  origin,
}) => {
  await runner.start({});
  puppets.on('planner', async (turn) => {
    const { output } = await turn.sh('cat price.txt scribble.txt 2>/dev/null; echo scribble > scribble.txt');
    await turn.end(`It costs ${output.split('\n')[0]}.`);
  });
  await origin.push({ 'price.txt': '5\n' });
  const topic = await topics.open('Price', 'What does it cost?');
  expect(await topic.settles('discussing')).toMatchObject({
    kind: 'message',
    content: expect.stringMatching('costs 5.'),
  });

  const tip = await origin.push({ 'price.txt': '7\n' });
  await topic.post('And now?');
  expect((await topic.settles('discussing')).content).toContain('costs 7.');
  expect(puppets.seen('planner')[1].prompt).toMatch(/What does it cost.*costs 5.*And now/s);
  expect(await origin.tip()).toBe(tip);
});

test('a correction made while the planner works gets a plan of its own', async ({ runner, puppets, topics }) => {
  await runner.start({});
  const planner = puppets.next('planner');
  puppets.on('planner', says('<plan>Make it green.</plan>'));
  const topic = await topics.open();
  const turn = await planner;
  await topic.post('Green, not blue.');
  await turn.end(PLAN);

  expect(await topic.settles('discussing')).toMatchObject({ kind: 'plan', content: expect.stringMatching('it green') });
  expect(puppets.seen('planner').at(-1).prompt).toContain('Green, not blue.');
});

test('a title and a request stay text, in prompts and in Git', async ({ runner, puppets, topics, origin }) => {
  await runner.start({});
  const title = '--amend # "Größe" $(echo x) `y` {{plan}} $&';

  await topics.developed(title, "Keep $' and {{title}} as typed.");
  expect(puppets.seen('planner')[0].prompt).toContain("Keep $' and {{title}} as typed.");
  expect((await origin.subjects())[0]).toBe(title);
});

test('an answer that is too long for a post is cut, not lost', async ({ runner, puppets, topics }) => {
  await runner.start({});
  puppets.on('planner', says(`<answer>In short: ${'größer '.repeat(50_000)}</answer>`));

  expect((await (await topics.open()).settles('discussing')).content).toContain('In short: größer');
});

test('the planner leaves nothing in the developer’s caches', async ({ runner, puppets, topics }) => {
  await runner.start({ checkout: { caches: ['~/.npm'] } });
  const planner = puppets.next('planner');
  const developer = puppets.next('developer');
  const approved = topics.approved();
  const turn = await planner;
  expect(await turn.sh('touch ~/.npm/doctored')).toMatchObject({ exitCode: 0 });
  await turn.end(PLAN);
  await approved;

  expect(await (await developer).sh('ls ~/.npm/')).toEqual({ exitCode: 0, output: '' });
});

test('a reply that the server refuses ends the task, and says why', async ({ runner, puppets, topics }) => {
  await runner.start({});
  puppets.on('planner', (turn) => turn.end(PLAN, { usage: { inputTokens: 1e16, outputTokens: 1, totalTokens: 1 } }));

  const result = await (await topics.open()).settles('discussing');
  expect(result).toMatchObject({ resultStatus: 'blocked', content: expect.stringMatching(/refused.*input_tokens/s) });
});
