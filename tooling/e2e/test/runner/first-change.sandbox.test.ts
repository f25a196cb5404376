import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { test } from './fixtures.ts';
import { says, writes } from './puppets.ts';

test('a request is planned, developed, checked, reviewed and deployed', async ({
  runner,
  puppets,
  topics,
  origin,
  joined,
}) => {
  const live = join(joined.folder, 'live');
  await runner.start({
    verify: { run: 'test -f greeting.txt && echo "$((40 + 2)) checks passed"' },
    deploy: { label: 'Copy to the site', run: `cp greeting.txt ${live}; ${puppets.step('deploy')}` },
    health: { label: 'Site answers', run: `test -s ${live}` },
  });
  puppets.on('planner', says('Let me look. <plan>Add greeting.txt.</plan>'));
  puppets.on('developer', writes('printf "first source line\\nsecond source line\\n" > greeting.txt'));

  const topic = await topics.planned('Greet visitors', 'Say hello on the first page.');
  expect(puppets.seen('planner')[0].prompt).toContain('Say hello on the first page.');
  expect(await topic.text()).toContain('Add greeting.txt.');
  expect(puppets.seen('developer')).toEqual([]);

  await topic.approvePlan();
  const result = await topic.settles('dev_done');
  const commitSha = await origin.tip();
  expect(result).toMatchObject({ kind: 'build_result', resultStatus: 'success', commitSha });
  expect(await origin.subjects()).toEqual(['Greet visitors', 'Change the file']);
  expect(puppets.seen('developer')[0].prompt).toContain('Add greeting.txt.');
  expect(puppets.seen('reviewer')[0].prompt).toContain('Add greeting.txt.');
  expect(result.content).toContain('test -f greeting.txt');
  expect(result.content).toContain('42 checks passed');
  expect(result.content).toMatch(/greeting\.txt.*2/);
  expect(puppets.seen('deploy')).toEqual([]);

  await origin.push({ 'greeting.txt': 'not approved' });
  await topic.approveDeploy();
  const deployed = await topic.settles('deployed');
  expect(deployed).toMatchObject({ kind: 'deploy_result', resultStatus: 'success' });
  expect(deployed.content).toMatch(/Copy to the site.*Site answers/s);
  expect(readFileSync(live, 'utf8')).toBe('first source line\nsecond source line\n');
  expect(puppets.seen('deploy')).toMatchObject([{ env: { HOLDPOINT_COMMIT: commitSha } }]);
  expect(await topic.text()).not.toContain('source line');
});

test('the result lists every commit since the live one, other people’s too', async ({ runner, topics, origin }) => {
  await runner.start({ deploy: { run: 'true' } });
  await topics.deployed('Already live');
  await origin.push({ 'theirs.txt': 'x' }, { subject: 'Rename the basket' });
  const { result } = await topics.developed('Not yet live');

  expect(result.content).toContain('Rename the basket');
  expect(result.content).toContain('Not yet live');
  expect(result.content).not.toContain('Already live');
});
