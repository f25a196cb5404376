import { describe, expect } from 'vitest';
import { protectMain } from './github-repository.ts';
import { writes } from './puppets.ts';
import { fileOf, holding, NEXT, test } from './staging-fixtures.ts';

const short = (commit) => commit.slice(0, 7);

describe('landing', () => {
  test('main moves on the second approval, before the deploy command runs', async ({
    staging,
    topics,
    origin,
    puppets,
  }) => {
    await staging.start({ deploy: { run: puppets.step('deploy') } });
    const topic = await topics.developed();
    expect([await origin.tip(), await origin.tip(NEXT)]).toEqual([origin.first, topic.commitSha]);

    const step = puppets.next('deploy');
    await topic.approveDeploy();
    const { env, exit } = await step;
    expect(await origin.tip()).toBe(topic.commitSha);
    expect(env).toMatchObject({ HOLDPOINT_COMMIT: topic.commitSha, HOLDPOINT_LANDED_COMMIT: topic.commitSha });
    exit(0);
    await topic.settles('deployed');
  });

  test("other people's commits are merged in before the work, and kept when it lands", async ({
    staging,
    topics,
    origin,
  }) => {
    await staging.start();
    const first = await topics.developed();
    await origin.push({ 'before.txt': 'theirs' });
    const second = await topics.developed();
    expect(await origin.files(NEXT)).toEqual(holding(first, second, 'before.txt'));

    const theirs = await origin.push({ 'meanwhile.txt': 'theirs' });
    await staging.deploy(second);
    expect(await origin.files()).toEqual(holding(first, second, 'before.txt', 'meanwhile.txt'));
    expect(await origin.git('log', '-1', '--format=%P', 'main')).toBe(`${theirs} ${second.commitSha}`);
  });

  test('nothing of a later commit that is not approved reaches main', async ({ staging, topics, origin }) => {
    await staging.start();
    const [approved, later] = [await topics.developed(), await topics.developed()];
    await origin.push({ 'stray.txt': 'by hand' }, { branch: NEXT });
    await origin.push({ 'theirs.txt': 'theirs' });
    await staging.deploy(approved);
    expect(await origin.files()).toEqual(holding(approved, 'theirs.txt'));
    expect(await origin.git('rev-list', 'main')).not.toContain(later.commitSha);
  });

  test('a conflict with main blocks the deploy, and then the next development', async ({
    staging,
    topics,
    origin,
    puppets,
  }) => {
    await staging.start({ deploy: { run: puppets.step('deploy') } });
    const topic = await topics.developed();
    const theirs = await origin.push({ [fileOf(topic)]: 'theirs' });
    const conflict = { resultStatus: 'blocked', content: expect.stringContaining(fileOf(topic)) };
    expect(await staging.deploy(topic, 'deploy_failed')).toMatchObject(conflict);
    expect(puppets.seen('deploy')).toEqual([]);

    expect(await (await topics.approved()).settles('discussing')).toMatchObject(conflict);
    expect(puppets.seen('developer')).toHaveLength(1);
    expect([await origin.tip(), await origin.tip(NEXT)]).toEqual([theirs, topic.commitSha]);
  });

  test('a protected main blocks the deploy, with advice', async ({ staging, topics, origin, puppets }) => {
    protectMain(origin);
    await staging.start({ deploy: { run: puppets.step('deploy') } });
    const result = await staging.deploy(await topics.developed(), 'deploy_failed');
    expect(result).toMatchObject({ resultStatus: 'blocked', content: expect.stringContaining('pull_request') });
    expect([await origin.tip(), puppets.seen('deploy')]).toEqual([origin.first, []]);
  });
});

describe('a rollback', () => {
  test("lands one revert, and other people's commits stay", async ({ staging, topics, origin }) => {
    await staging.start();
    const good = await topics.deployed();
    await origin.push({ 'before.txt': 'theirs' });
    const bad = await topics.developed();
    await origin.push({ 'meanwhile.txt': 'theirs' });
    await staging.deploy(bad);
    await topics.developed();
    const before = await origin.push({ 'after.txt': 'theirs' });

    await staging.rollBackTo(good);
    expect(await origin.files()).toEqual(holding(good, 'before.txt', 'meanwhile.txt', 'after.txt'));
    expect(await origin.git('log', '-1', '--format=%P', 'main')).toBe(before);
  });

  test('takes out a release whose health check failed, which cannot simply be deployed again', async ({
    staging,
    topics,
    origin,
    puppets,
  }) => {
    await staging.start({ health: { run: puppets.step('health') }, limits: { health_time: '1ms' } });
    const [good, bad] = [await topics.deployed(), await topics.developed()];
    puppets.on('health', (step) => step.exit(step.env.HOLDPOINT_COMMIT === bad.commitSha ? 1 : 0));
    await staging.deploy(bad, 'deploy_failed');
    expect(await origin.files()).toEqual(holding(good, bad));

    await staging.rollBackTo(good);
    expect(await origin.files()).toEqual(holding(good));
    const revert = await origin.tip();
    const result = await staging.deploy(bad, 'deploy_failed');
    expect(result).toMatchObject({ resultStatus: 'blocked', content: expect.stringContaining(short(revert)) });
    expect(await origin.tip()).toBe(revert);
  });

  test('can follow another, over the same lines', async ({ staging, topics, origin, puppets }) => {
    puppets.on('developer', writes('echo "$HOLDPOINT_TOPIC" > file.txt'));
    await staging.start();
    const [first, second] = [await topics.deployed(), await topics.deployed(), await topics.deployed()];
    await staging.rollBackTo(second);
    expect(await origin.read('file.txt')).toBe(`${second.id}`);
    await staging.rollBackTo(first);
    expect(await origin.read('file.txt')).toBe(`${first.id}`);
  });

  test('is not undone by new work, which can be rolled back in its turn', async ({ staging, topics, origin }) => {
    await staging.start();
    const [good] = [await topics.deployed(), await topics.deployed()];
    await staging.rollBackTo(good);
    const fix = await topics.deployed();
    expect(await origin.files(NEXT)).toEqual(holding(good, fix));
    expect(await origin.files()).toEqual(holding(good, fix));

    await staging.rollBackTo(good);
    expect(await origin.files()).toEqual(holding(good));
  });
});
