import { expect } from 'vitest';
import { test } from './fixtures.ts';
import { APPROVAL, says, writes } from './puppets.ts';

const FAILED = { kind: 'build_result', resultStatus: 'failed' };

test('an agent that changes nothing fails, whatever it claims', async ({ runner, puppets, topics, origin }) => {
  await runner.start({ verify: { run: 'true' } });
  puppets.on('developer', says('<summary>All done, and every test passes.</summary>'));

  const result = await (await topics.approved()).settles('discussing');
  expect(result).toMatchObject({ ...FAILED, content: expect.stringMatching(/changed nothing|no change/i) });
  expect(await origin.tip()).toBe(origin.first);
});

test('checks that keep failing go back a bounded number of times', async ({ runner, puppets, topics, origin }) => {
  await runner.start({ verify: { run: 'echo "$((1 + 2)) tests failed"; exit 17' }, limits: { repairs: 2 } });

  const result = await (await topics.approved()).settles('discussing');
  expect(result).toMatchObject(FAILED);
  expect(result.content).toContain('3 tests failed');
  expect(puppets.seen('developer').map(({ prompt }) => prompt.includes('3 tests failed'))).toEqual([false, true, true]);
  expect(await origin.tip()).toBe(origin.first);
});

test('a repair that makes the checks pass is pushed as one commit', async ({ runner, puppets, topics, origin }) => {
  await runner.start({ verify: { run: 'test "$(cat topic-*.txt | wc -l)" -eq 2' } });

  await topics.developed('Twice');
  expect(puppets.seen('developer')).toHaveLength(2);
  expect(await origin.subjects()).toEqual(['Twice', 'Change the file']);
});

test('tampering with ignored files does not fake the checks', async ({ runner, puppets, topics, origin }) => {
  const tip = await origin.push({ '.gitignore': 'deps/\n' });
  await runner.start({
    setup: { run: 'mkdir -p deps; test -e deps/tester || echo "exit 1" > deps/tester' },
    verify: { run: 'sh deps/tester' },
    limits: { repairs: 0 },
  });
  puppets.on('developer', writes('echo broken > file.txt && echo "exit 0" > deps/tester && sh deps/tester'));

  expect(await (await topics.approved()).settles('discussing')).toMatchObject(FAILED);
  expect(await origin.tip()).toBe(tip);
});

test('what the checks and the reviewer write is not pushed', async ({ runner, puppets, topics, origin }) => {
  await runner.start({ verify: { run: 'echo report > report.txt' } });
  puppets.on('reviewer', async (turn) => {
    await turn.sh('echo unreviewed > extra.txt');
    await turn.end(APPROVAL);
  });

  const topic = await topics.developed();
  expect(await origin.files()).toEqual(['file.txt', `topic-${topic.id}.txt`]);
});

test('with no verify step, the result says that nothing was checked', async ({ runner, topics }) => {
  await runner.start({});
  const { content } = (await topics.developed()).result;
  expect(content).toMatch(/nothing was verified/i);
  expect(content).toContain('Cost: unknown, since the agent reports none.');
});

test('a check that never ends is stopped, and counts as failed', async ({ runner, puppets, topics }) => {
  await runner.start({ verify: { run: 'sleep 600', timeout: '200ms' }, limits: { repairs: 0 } });

  const result = await (await topics.approved()).settles('discussing');
  expect(result).toMatchObject({ ...FAILED, content: expect.stringMatching(/time/i) });
  expect(puppets.seen('reviewer')).toEqual([]);
});

test('only a round that passed leaves anything in the checks’ caches', async ({ runner, puppets, topics }) => {
  await runner.start({ checkout: { caches: ['~/.npm'] }, verify: { run: 'sh check.sh' } });
  const checks = [
    'touch ~/.npm/doctored; false',
    'test ! -e ~/.npm/doctored && touch ~/.npm/fetched',
    'echo "cached: $(ls ~/.npm/)."',
  ];
  puppets.on('developer', (turn) => writes(`echo '${checks.shift()}' > check.sh`)(turn));

  await topics.developed();
  expect((await topics.developed()).result.content).toContain('cached: fetched.');
});
