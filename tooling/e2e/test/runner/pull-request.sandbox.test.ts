import { expect } from 'vitest';
import { closing } from '../machine/fixtures.ts';
import { eventually } from '../machine/machine.ts';
import { startGitHub, TOKEN } from './github-server.ts';
import { says } from './puppets.ts';
import { test as base, fileOf, holding, NEXT } from './staging-fixtures.ts';

const test = base.extend('github', async ({ origin, staging, puppets }, context) => {
  const github = closing(await startGitHub(origin), context);
  await staging.start({ pull_request: github.config, deploy: { run: puppets.step('deploy') } });
  return github;
});

const branches = async (origin) => (await origin.git('branch', '--format=%(refname:short)')).split('\n');

/** Approves the deploy, and gives its pull request once the thread links to that. */
async function waitingPull(topic, github) {
  await topic.approveDeploy();
  await topic.shows(`${github.url}/acme/shop/pull/`);
  return github.pulls.at(-1);
}

test('the approved commit alone is merged after its checks and review, and then deployed', async ({
  github,
  topics,
  origin,
  puppets,
  runner,
}) => {
  Object.assign(github.settings, { checks: ['test'], approvals: 1 });
  const topic = await topics.developed('Add "a" file');
  await topics.developed();
  expect(github.pulls).toEqual([]);
  const pull = await waitingPull(topic, github);
  expect(pull).toMatchObject({ base: 'main', head: topic.commitSha, title: 'Add "a" file' });

  github.report(pull.head, 'test', 'SUCCESS');
  await github.looksAgain();
  expect([await origin.tip(), puppets.seen('deploy')]).toEqual([origin.first, []]);
  pull.reviews.push('APPROVED');
  expect((await topic.settles('deployed')).content).toContain(pull.url);

  expect([await origin.files(), await origin.tip('main^2')]).toEqual([holding(topic), topic.commitSha]);
  expect(puppets.seen('deploy')[0].env.HOLDPOINT_LANDED_COMMIT).toBe(await origin.tip());
  expect(await branches(origin)).toEqual([NEXT, 'main']);
  expect(JSON.stringify([await topic.text(), runner.log(), puppets.seen('developer')[0].env])).not.toContain(TOKEN);
});

test('a failed check blocks the deploy, and a new approval gets a new pull request', async ({
  github,
  staging,
  topics,
  origin,
  puppets,
}) => {
  github.settings.checks = ['test'];
  const topic = await topics.developed();
  github.report(topic.commitSha, 'test', 'FAILURE');
  const result = await staging.deploy(topic, 'deploy_failed');
  expect(result).toMatchObject({ resultStatus: 'blocked', content: expect.stringContaining('`test`') });
  expect([await origin.tip(), puppets.seen('deploy')]).toEqual([origin.first, []]);

  github.report(topic.commitSha, 'test', 'SUCCESS');
  await staging.deploy(topic);
  expect(github.pulls.map((pull) => pull.state)).toEqual(['CLOSED', 'MERGED']);
});

test('a pull request that falls behind is brought up to date and checked again', async ({ github, topics, origin }) => {
  Object.assign(github.settings, { checks: ['test'], strict: true });
  const topic = await topics.developed();
  const pull = await waitingPull(topic, github);
  await github.pushToMain({ 'theirs.txt': 'theirs' });
  github.report(topic.commitSha, 'test', 'SUCCESS');
  await eventually(() => expect(pull.head).not.toBe(topic.commitSha));
  await github.looksAgain();
  expect(pull.state).toBe('OPEN');

  github.report(pull.head, 'test', 'SUCCESS');
  await topic.settles('deployed');
  expect(await origin.files()).toEqual(holding(topic, 'theirs.txt'));
  expect(
    (await topic.posts()).filter((post) => post.kind === 'progress' && post.content.includes(pull.url)),
  ).toHaveLength(1);
});

test('a conflict that arises while it waits closes the pull request', async ({ github, topics, origin }) => {
  Object.assign(github.settings, { approvals: 1, strict: true });
  const topic = await topics.developed();
  const pull = await waitingPull(topic, github);
  const theirs = await github.pushToMain({ [fileOf(topic)]: 'theirs' });
  expect(await topic.settles('deploy_failed')).toMatchObject({
    resultStatus: 'blocked',
    content: expect.stringContaining('conflict'),
  });
  expect([pull.state, await origin.tip(), await branches(origin)]).toEqual(['CLOSED', theirs, [NEXT, 'main']]);
});

test('Stop closes the pull request and frees the board for the next deploy', async ({
  github,
  staging,
  topics,
  origin,
  puppets,
}) => {
  github.settings.approvals = 1;
  const topic = await topics.developed();
  const pull = await waitingPull(topic, github);
  await topic.stop();
  await topic.shows(/is closed/);
  expect([pull.state, await origin.tip(), puppets.seen('deploy')]).toEqual(['CLOSED', origin.first, []]);

  github.settings.approvals = 0;
  await staging.deploy(await topics.developed());
});

test("an approver's post while it waits calls the merge off", async ({ github, topics, origin, puppets }) => {
  github.settings.approvals = 1;
  const topic = await topics.developed();
  const pull = await waitingPull(topic, github);
  puppets.on('planner', says('<answer>Understood.</answer>'));
  await topic.post('Wait, not today.');
  await topic.settles('deploy_failed');
  expect(await topic.text()).toContain('posted after it was approved');
  expect([pull.state, await origin.tip()]).toEqual(['CLOSED', origin.first]);
});

test('a rollback goes by a pull request too, and what it took out stays out', async ({
  github,
  staging,
  topics,
  origin,
}) => {
  const good = await topics.deployed();
  await github.pushToMain({ 'before.txt': 'theirs' });
  const bad = await topics.deployed();
  await github.pushToMain({ 'after.txt': 'theirs' });
  await staging.rollBackTo(good);
  expect(await origin.files()).toEqual(holding(good, 'before.txt', 'after.txt'));
  const revert = github.pulls[2].head;

  expect((await staging.rollBackTo(bad, 'deploy_failed')).content).toContain(revert.slice(0, 7));
  expect(github.pulls.map((pull) => pull.state)).toEqual(Array(3).fill('MERGED'));
});
