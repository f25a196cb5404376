import { RequestError } from '@agentclientprotocol/sdk';
import { expect } from 'vitest';
import { test } from './fixtures.ts';
import { APPROVAL, addsFile, PLAN, SUMMARY } from './puppets.ts';

/** The sum over the thread, or undefined where no post tells. */
async function spent(topic, field) {
  const known = (await topic.posts()).map(({ usage }) => usage?.[field]).filter((value) => typeof value === 'number');
  return known.length > 0 ? known.reduce((sum, value) => sum + value) : undefined;
}

test('the cost cap counts every turn, and ends the one that passes it', async ({ runner, puppets, topics, origin }) => {
  await runner.start({ limits: { develop_usd: 1 } });
  puppets.on('developer', (turn) => turn.cost(0.75).then(() => addsFile(turn)));
  puppets.on('reviewer', (turn) => turn.cost(0.5));
  const topic = await topics.approved();

  const result = await topic.settles('discussing');
  expect(result).toMatchObject({ resultStatus: 'blocked', content: expect.stringContaining('develop_usd') });
  expect(await spent(topic, 'costUsd')).toBe(1.25);
  await puppets.seen('reviewer')[0].gone;
  expect(await origin.tip()).toBe(origin.first);
});

test('the time cap ends an agent that keeps talking', async ({ runner, puppets, topics }) => {
  await runner.start({ limits: { develop_time: '1s' } });
  puppets.on('developer', (turn) => {
    const talking = setInterval(() => turn.say('Still thinking. '), 50);
    turn.gone.then(() => clearInterval(talking));
  });

  const result = await (await topics.approved()).settles('discussing');
  expect(result).toMatchObject({ resultStatus: 'blocked', content: expect.stringContaining('develop_time') });
  await Promise.all(puppets.seen('developer').map(({ gone }) => gone));
});

test('a reply has a cap of its own', async ({ runner, puppets, topics }) => {
  await runner.start({ limits: { reply_usd: 0.25 } });
  puppets.on('planner', (turn) => turn.cost(0.5));

  const answer = await (await topics.open()).settles('discussing');
  expect(answer).toMatchObject({ content: expect.stringContaining('reply_usd'), usage: { costUsd: 0.5 } });
});

test('at the provider’s limit the task is handed back, and goes on from its worktree', async ({
  runner,
  puppets,
  topics,
  origin,
}) => {
  await runner.start({ limits: { pause: '1s' } });
  const [first, second] = [puppets.next('developer'), puppets.next('developer')];
  const topic = await topics.approved();
  await (await first).sh('echo half > half.txt');
  (await first).fail(new RequestError(-32603, 'Claude AI usage limit reached'));

  expect(await topic.shows(/limit/i)).toMatchObject({ kind: 'progress' });
  const resumed = await second;
  expect((await topic.get()).tasks).toMatchObject([{ kind: 'develop', attempt: 1 }]);
  await addsFile(resumed);
  await topic.settles('dev_done');
  expect(await origin.read('half.txt')).toBe('half');
});

test('usage reaches the thread once, though agents report their cost as a running total', async ({
  runner,
  puppets,
  topics,
}) => {
  await runner.start({});
  const usage = { inputTokens: 100, outputTokens: 20, totalTokens: 120 };
  for (const [role, words] of Object.entries({ planner: PLAN, developer: SUMMARY, reviewer: APPROVAL })) {
    puppets.on(role, async (turn) => {
      await turn.cost(0.125);
      await turn.sh('echo hello > new.txt');
      await turn.cost(0.25);
      await turn.end(words, { usage });
    });
  }

  const topic = await topics.developed();
  const totals = await Promise.all(['costUsd', 'inputTokens', 'outputTokens'].map((field) => spent(topic, field)));
  expect(totals).toEqual([0.75, 300, 60]);
});

test('cost that is not reported in dollars is unknown, not zero', async ({ runner, puppets, topics }) => {
  await runner.start({});
  puppets.on('developer', (turn) => turn.cost(500, 'JPY').then(() => addsFile(turn)));

  const topic = await topics.developed();
  expect(await spent(topic, 'costUsd')).toBeUndefined();
  expect(await topic.text()).not.toContain('$0');
});
