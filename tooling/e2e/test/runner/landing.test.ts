import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { RunnerConfig } from '../../../../apps/worker/src/runner/config/schema.ts';
import { prepareLanding } from '../../../../apps/worker/src/runner/deploy/landing.ts';
import { nextBase } from '../../../../apps/worker/src/runner/git/next-base.ts';
import { openRepository } from '../../../../apps/worker/src/runner/git/repository.ts';
import { test as base } from './github-fixtures.ts';

/** The Git side of the staging mode alone, for histories that would take too long to make through a board. */
const test = base.extend('team', async ({ origin, folder }) => {
  const board = { repo_url: origin.path, default_branch: 'next' };
  const repository = await openRepository(RunnerConfig.parse({ promote_to: 'main' }), join(folder, 'runner'), board);
  const clone = join(origin.path, '../clone');
  let live;
  await origin.git('branch', 'next', 'main');

  /** `null` deletes a file. */
  async function commit(branch, files, message = 'By hand') {
    await origin.git('-C', clone, 'fetch', origin.path, branch);
    await origin.git('-C', clone, 'reset', '--hard', 'FETCH_HEAD');
    for (const [file, text] of Object.entries(files)) {
      if (text === null) rmSync(join(clone, file));
      else writeFileSync(join(clone, file), text);
    }
    await origin.git('-C', clone, 'add', '.');
    await origin.git('-C', clone, 'commit', '-m', message);
    await origin.git('-C', clone, 'push', origin.path, `HEAD:${branch}`);
    return origin.tip(branch);
  }

  async function develop(files) {
    await repository.clone.push((await nextBase(repository, await repository.fetch())).base, 'next');
    return commit('next', files, 'A change\n\nHoldpoint-Plan: 1-2');
  }

  async function land(commit, { goesBack = false, squash = false, healthy = true } = {}) {
    const { tip, main } = await repository.fetch();
    const landing = await prepareLanding(repository, tip, main, { commit, live, goesBack, title: 'A change' });
    const landed = squash ? await repository.commit(`${landing.commit}^{tree}`, [main], 'Squashed') : landing.commit;
    await repository.clone.push(landed, 'main');
    if (healthy) live = commit;
    return landing;
  }

  async function release(files, options) {
    const commit = await develop(files);
    await land(commit, options);
    return commit;
  }

  async function main() {
    const files = (await origin.files()).filter((file) => file !== 'file.txt');
    return Object.fromEntries(await Promise.all(files.map(async (file) => [file, await origin.read(file)])));
  }

  return { commit, develop, land, release, main, rollBackTo: (commit) => land(commit, { goesBack: true }) };
});

const short = (commit) => commit.slice(0, 7);

describe('a rollback', () => {
  test('takes out a release of which a later one undid a part, or all', async ({ team }) => {
    const good = await team.release({ a: '1' });
    await team.release({ b: '1', c: '1' });
    await team.release({ a: '2', c: null });
    await team.release({ a: '1' });
    await team.rollBackTo(good);
    expect(await team.main()).toEqual({ a: '1' });
  });

  test('goes back to a release that the bad one undid', async ({ team }) => {
    const good = await team.release({ a: '1' });
    await team.release({ a: null });
    await team.rollBackTo(good);
    expect(await team.main()).toEqual({ a: '1' });
  });

  test('is not put off by somebody having removed a part of either release', async ({ team }) => {
    const good = await team.release({ a: '1', b: '1' });
    await team.release({ c: '1', d: '1' });
    await team.commit('main', { b: null, d: null });
    await team.rollBackTo(good);
    expect(await team.main()).toEqual({ a: '1' });
  });

  test('takes out what was pushed to the staging branch by hand and landed with a release', async ({ team }) => {
    const good = await team.release({ a: '1' });
    await team.commit('next', { byHand: '1' });
    await team.release({ b: '1' });
    await team.commit('main', { theirs: 'stays' });
    await team.release({ c: '1' });
    await team.rollBackTo(good);
    expect(await team.main()).toEqual({ a: '1', theirs: 'stays' });
  });

  test("keeps other people's commits after somebody has set the staging branch to main", async ({ team, origin }) => {
    const good = await team.release({ a: '1' });
    const bad = await team.develop({ b: '1' });
    await team.commit('main', { theirs: 'stays' });
    await team.land(bad);
    await origin.git('branch', '--force', 'next', 'main');
    await team.release({ c: '1' });
    await team.rollBackTo(good);
    expect(await team.main()).toEqual({ a: '1', theirs: 'stays' });
  });

  test("keeps what another board's runner put on main", async ({ team }) => {
    const good = await team.release({ a: '1' });
    await team.commit('main', { theirs: 'stays' }, 'Of another board\n\nHoldpoint-Plan: 8-9');
    await team.release({ b: '1' });
    await team.rollBackTo(good);
    expect(await team.main()).toEqual({ a: '1', theirs: 'stays' });
  });

  test('takes out a release that was squashed, which new work does not bring back', async ({ team }) => {
    const good = await team.release({ a: '1' }, { squash: true });
    await team.release({ b: '1' }, { squash: true });
    await team.rollBackTo(good);
    expect(await team.main()).toEqual({ a: '1' });
    await team.release({ c: '1' });
    expect(await team.main()).toEqual({ a: '1', c: '1' });
  });

  test('can follow another, over the same lines, and be repeated', async ({ team, origin }) => {
    const [first, second] = [await team.release({ a: '1' }), await team.release({ a: '2' })];
    await team.release({ a: '3' });
    await team.rollBackTo(second);
    await team.rollBackTo(first);
    const tip = await origin.tip();
    expect((await team.rollBackTo(first)).commit).toBe(tip);
    await team.release({ a: '3' });
    await team.rollBackTo(first);
    expect(await team.main()).toEqual({ a: '1' });
  });

  test('is blocked where somebody has built on the lines that it would take out', async ({ team }) => {
    const good = await team.release({ a: '1' });
    await team.release({ b: '1' });
    await team.commit('main', { b: 'improved' });
    await expect(team.rollBackTo(good)).rejects.toThrow(/conflicts with `main`, in:\s+- `b`/);
  });

  test('to a release that an earlier one took out is blocked, naming that revert', async ({ team }) => {
    const [good, bad] = [await team.release({ a: '1' }), await team.release({ b: '1' })];
    const revert = await team.rollBackTo(good);
    await team.release({ c: '1' });
    await expect(team.rollBackTo(bad)).rejects.toThrow(short(revert.commit));
  });
});

describe('a deploy', () => {
  test.for([true, false])('of what a person reverted is blocked (the revert says so: %s)', async (saysSo, { team }) => {
    const bad = await team.release({ a: '1' }, { healthy: false });
    const revert = await team.commit('main', { a: null }, saysSo ? `Revert\n\nThis reverts commit ${bad}.` : 'Oops');
    await team.commit('main', { theirs: 'stays' });
    await expect(team.land(bad)).rejects.toThrow(`\`${short(revert)}\` reverted it`);
  });

  test('of a release from before a rollback is blocked, and the next one carries its work', async ({ team }) => {
    const good = await team.release({ a: '1' });
    await team.release({ bad: '1' });
    const waiting = await team.develop({ b: '1' });
    const revert = await team.rollBackTo(good);
    await expect(team.land(waiting)).rejects.toThrow(`which \`${short(revert.commit)}\` reverted`);
    await team.release({ c: '1' });
    expect(await team.main()).toEqual({ a: '1', b: '1', c: '1' });
  });

  test('is not held up by the revert of something that is live already', async ({ team }) => {
    const old = await team.release({ a: '1' });
    const waiting = await team.develop({ b: '1' });
    await team.commit('main', { a: null }, `Revert\n\nThis reverts commit ${old}.`);
    await team.land(waiting);
    expect(await team.main()).toEqual({ b: '1' });
  });

  test('of what landed with a later release says that the later one is still there', async ({ team }) => {
    const earlier = await team.develop({ a: '1' });
    await team.release({ b: '1' }, { healthy: false });
    expect((await team.land(earlier)).effect).toContain('already on `main`, with 1 later commit');
  });
});
