import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { eventually } from '../machine/machine.ts';
import { test } from './fixtures.ts';
import { APPROVAL, addsFile, writes } from './puppets.ts';

const foldersOf = (steps) => steps.map(({ cwd }) => cwd).toSorted();

test('a server that setup leaves running lives as long as its checkout', async ({ runner, puppets, topics }) => {
  await runner.start({
    setup: { run: `${puppets.step('database')} &` },
    verify: { run: puppets.step('verify') },
  });
  puppets.on('database', () => {});
  const [developer, verify] = ['developer', 'verify'].map(puppets.next);
  const topic = await topics.approved();
  const databaseFor = ({ cwd }) =>
    eventually(() => puppets.seen('database').find((found) => found.cwd === cwd) ?? expect.unreachable());

  expect((await (await databaseFor(await developer)).sh('echo up')).output).toBe('up');
  await addsFile(await developer);
  expect((await (await databaseFor(await verify)).sh('echo up')).output).toBe('up');
  (await verify).exit(0);
  await topic.settles('dev_done');
  await Promise.all(puppets.seen('database').map(({ gone }) => gone));
});

test.for([
  ['passes', 'true', 'dev_done'],
  ['fails', 'false', 'discussing'],
])('teardown follows each setup when the work %s', async ([, run, status], { runner, puppets, topics }) => {
  await runner.start({
    setup: { run: puppets.step('setup') },
    verify: { run },
    teardown: { run: puppets.step('teardown') },
    limits: { repairs: 0 },
  });

  await (await topics.approved()).settles(status);
  expect(puppets.seen('setup')).toHaveLength(2);
  await eventually(() => expect(foldersOf(puppets.seen('teardown'))).toEqual(foldersOf(puppets.seen('setup'))));
});

test('a setup that fails is reported before any model is paid', async ({ runner, puppets, topics }) => {
  await runner.start({ setup: { run: 'echo "registry answered $((400 + 1))"; exit 1' } });

  const result = await (await topics.approved()).settles('discussing');
  expect(result.resultStatus).toMatch(/failed|blocked/);
  expect(result.content).toContain('registry answered 401');
  expect(puppets.seen('developer')).toEqual([]);
});

test('what setup generates is not taken for the agent’s change', async ({ runner, puppets, topics, origin }) => {
  await runner.start({ setup: { run: 'echo generated > generated.txt' } });
  puppets.on('developer', (turn) => turn.end('<summary>Done.</summary>'));

  expect(await (await topics.approved()).settles('discussing')).toMatchObject({ resultStatus: 'failed' });
  expect(await origin.tip()).toBe(origin.first);
});

test('a tracked file that setup rewrites is committed only if the developer edits it', async ({
  runner,
  puppets,
  topics,
  origin,
}) => {
  await origin.push({ 'database.yml': 'production', 'gone.txt': 'kept', lock: 'first\n' });
  await runner.start({ setup: { run: 'echo test > database.yml; rm gone.txt; echo setup >> lock' } });
  puppets.on('developer', writes('grep -q test database.yml && echo developer >> lock'));
  puppets.next('reviewer').then(async (turn) => {
    await origin.push({ 'file.txt': 'moved' });
    await turn.end(APPROVAL);
  });

  await topics.developed();
  expect(await origin.git('diff', '--name-only', 'main^', 'main')).toBe('lock');
  expect(await origin.read('file.txt')).toBe('moved');
});

test('a new folder with a repository of its own goes back, unless setup made it', async ({
  runner,
  puppets,
  topics,
  origin,
}) => {
  await runner.start({ setup: { run: 'git init -q vendor && touch vendor/library' } });
  puppets.next('developer').then(writes('touch index.txt && git init -q app && touch app/page.txt'));
  puppets.on('developer', writes('rm -rf app/.git'));

  await topics.developed();
  expect(puppets.seen('developer')[1].prompt).toContain('- `app/`');
  expect(await origin.files()).toEqual(['app/page.txt', 'file.txt', 'index.txt']);
});

test('the test machine sees the paths that it lists, and its output stays here', async ({ runner, topics, joined }) => {
  const address = join(joined.folder, 'rig-address');
  writeFileSync(address, 'rig-7.invalid');
  await runner.start({
    verify: { label: 'Tests', run: `test ! -e ${address}` },
    test_machine: { label: 'On the rig', run: `cat ${address}; test -f topic-*.txt`, paths: [address] },
  });

  const topic = await topics.developed();
  expect((await topic.posts()).filter(({ kind }) => kind === 'test_result')).toMatchObject([
    { role: 'tester', resultStatus: 'success', content: expect.stringContaining('On the rig') },
  ]);
  expect(await topic.text()).not.toMatch(/rig-7|rig-address/);
});

test('a change that fails on the test machine is not pushed', async ({ runner, topics, origin }) => {
  await runner.start({ test_machine: { run: 'echo rig-7.invalid; exit 5' }, limits: { repairs: 1 } });
  const topic = await topics.approved();

  expect(await topic.settles('discussing')).toMatchObject({ resultStatus: 'failed' });
  expect((await topic.posts()).find(({ kind }) => kind === 'test_result')).toMatchObject({ resultStatus: 'failed' });
  expect(await topic.text()).not.toContain('rig-7');
  expect(await origin.tip()).toBe(origin.first);
});
