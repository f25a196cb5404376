import { expect } from 'vitest';
import { test } from './fixtures.ts';
import { says } from './puppets.ts';

const OBJECTION = '<object>The empty basket is not handled.</object>';

test('an objection goes back to the developer, and the repair is reviewed', async ({
  runner,
  puppets,
  topics,
  origin,
}) => {
  await runner.start({});
  const review = puppets.next('reviewer');
  const topic = await topics.approved();
  await (await review).end(OBJECTION);

  await topic.settles('dev_done');
  expect(puppets.seen('developer')[1].prompt).toContain('The empty basket is not handled.');
  expect(puppets.seen('reviewer')).toHaveLength(2);
  expect(await topic.text()).toContain('The empty basket is not handled.');
  expect(await origin.read(`topic-${topic.id}.txt`)).toBe('hello\nhello');
});

test.for([
  ['keeps objecting', OBJECTION, /reviewer objects/],
  ['gives no verdict', 'Hard to say.', /verdict/i],
])('nothing is pushed if the reviewer %s', async ([, words, reason], { runner, puppets, topics, origin }) => {
  await runner.start({ limits: { repairs: 1 } });
  puppets.on('reviewer', says(words));

  const result = await (await topics.approved()).settles('discussing');
  expect(result).toMatchObject({ resultStatus: 'failed', content: expect.stringMatching(reason) });
  expect(await origin.tip()).toBe(origin.first);
});
