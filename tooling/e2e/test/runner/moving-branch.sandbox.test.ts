import { expect } from 'vitest';
import { test } from './fixtures.ts';
import { APPROVAL, addsFile, writes } from './puppets.ts';

/** Someone else's commit lands right after each of the next `times` pushes, before the server can look. */
function overtakePushes(origin, times) {
  const identity = '-c user.name=Colleague -c user.email=colleague@example.com';
  origin.hook(
    'post-receive',
    `echo >> overtaken; test "$(wc -l < overtaken)" -gt ${times} ||
       git update-ref refs/heads/main "$(git ${identity} commit-tree -p main -m Overtaken 'main^{tree}')"`,
  );
}

test('if the branch moves during the work, the change is rebased and checked again', async ({
  runner,
  puppets,
  topics,
  origin,
}) => {
  await runner.start({ verify: { run: 'echo checked with *.txt' } });
  const review = puppets.next('reviewer');
  const topic = await topics.approved('Ours');
  await review;
  const theirs = await origin.push({ 'theirs.txt': 'x' });
  await (await review).end(APPROVAL);

  const result = await topic.settles('dev_done');
  expect(result.commitSha).toBe(await origin.tip());
  expect(await origin.git('log', '-1', '--format=%s on %P')).toBe(`Ours on ${theirs}`);
  expect(result.content).toContain('checked with file.txt theirs.txt');
});

test('a change that fails its checks on the moved branch is not pushed', async ({
  runner,
  puppets,
  topics,
  origin,
}) => {
  await runner.start({ verify: { run: 'test ! -e theirs.txt' }, limits: { repairs: 0 } });
  const review = puppets.next('reviewer');
  const topic = await topics.approved();
  await review;
  const theirs = await origin.push({ 'theirs.txt': 'x' });
  await (await review).end(APPROVAL);

  expect(await topic.settles('discussing')).toMatchObject({ resultStatus: 'failed' });
  expect(await origin.tip()).toBe(theirs);
});

test('conflict markers that the developer leaves are never pushed', async ({ runner, puppets, topics, origin }) => {
  await runner.start({ limits: { repairs: 1 } });
  const developer = puppets.next('developer');
  puppets.on('developer', addsFile);
  const topic = await topics.approved();
  await developer;
  const theirs = await origin.push({ 'file.txt': 'theirs\n' });
  await writes('echo ours > file.txt')(await developer);

  const result = await topic.settles('discussing');
  expect(result).toMatchObject({ resultStatus: 'failed', content: expect.stringMatching(/conflict/i) });
  expect(await origin.tip()).toBe(theirs);
});

test('on commit_not_pushed the new tip is checked, and reported', async ({ runner, puppets, topics, origin }) => {
  await runner.start({ verify: { run: puppets.step('verify') } });
  overtakePushes(origin, 1);

  const { commitSha } = await topics.developed('Ours');
  expect(commitSha).toBe(await origin.tip());
  expect(await origin.subjects()).toEqual(['Overtaken', 'Ours', 'Change the file']);
  expect(puppets.seen('verify')).toHaveLength(2);
});

test('a branch that never holds still ends the task after three more checks', async ({
  runner,
  puppets,
  topics,
  origin,
}) => {
  await runner.start({ verify: { run: puppets.step('verify') } });
  overtakePushes(origin, 1);
  puppets.next('verify').then((step) => step.exit(0));
  puppets.on('verify', (step) =>
    origin.push({ 'theirs.txt': `${puppets.seen('verify').length}` }).then(() => step.exit(0)),
  );

  const result = await (await topics.approved()).settles('discussing');
  expect(result.resultStatus).toMatch(/failed|blocked/);
  expect(puppets.seen('verify')).toHaveLength(4);
});

test('a push that the repository refuses is no success', async ({ runner, topics, origin }) => {
  await runner.start({});
  origin.hook('pre-receive', 'echo "main is protected"; exit 1');

  const result = await (await topics.approved()).settles('discussing');
  expect(result.resultStatus).toMatch(/failed|blocked/);
  expect(result.content).toMatch(/push/i);
});
