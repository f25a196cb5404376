import { describe, expect, vi } from 'vitest';
import { connectGitHub } from '../../../../apps/worker/src/runner/github/connect.ts';
import { backOff, Outage, rateLimit } from '../../../../apps/worker/src/runner/github/failures.ts';
import { landByPullRequest } from '../../../../apps/worker/src/runner/github/land-by-pull-request.ts';
import { test as base } from './github-fixtures.ts';

const BRANCH = 'holdpoint/land-#7';

const test = base.extend('landing', async ({ origin, github }) => {
  await origin.git('branch', BRANCH, 'main');
  const head = await origin.push({ 'new.txt': 'approved' }, { branch: BRANCH });
  const [stop, onWaiting] = [new AbortController(), vi.fn()];
  const usual = { base: 'main', branch: BRANCH, head, title: 'Add a file', body: 'Approved.', signal: stop.signal };
  const land = async (more) =>
    landByPullRequest(await connectGitHub(github.config, ''), {
      ...usual,
      deadline: Date.now() + 50_000,
      onWaiting,
      ...more,
    });

  return {
    head,
    onWaiting,
    land,
    stop: () => stop.abort(),
    /** Starts it under these settings, and resolves once it has had to wait. */
    async waits(settings) {
      Object.assign(github.settings, settings);
      const waiting = new Promise((resolve) => onWaiting.mockImplementation(resolve));
      const outcome = land();
      expect(await Promise.race([waiting, outcome])).toBe(github.pulls[0].url);
      return { outcome, pull: github.pulls[0] };
    },
    async isMerged(outcome, at = head) {
      expect(await outcome).toEqual({ merged: await origin.tip(), url: github.pulls[0].url });
      expect(await origin.tip('main^2')).toBe(at);
      expect(github.pulls).toHaveLength(1);
      expect(await github.tip(BRANCH)).toBeUndefined();
    },
    async isBlocked(outcome, why) {
      expect(await outcome).toEqual({ blocked: expect.stringMatching(why) });
      expect(github.pulls.filter((pull) => pull.state !== 'CLOSED')).toEqual([]);
      expect(await origin.files()).not.toContain('new.txt');
    },
  };
});

const fails = (status, message, headers) => () => ({ status, headers, json: { message } });
const losesAnswer = async (answer) => void (await answer());

describe.concurrent('a pull request is merged', () => {
  test('at once where nothing is required, pinned to its commit', async ({ landing, github, origin }) => {
    const theirs = await github.pushToMain({ 'theirs.txt': 'stays' });
    github.report(landing.head, 'optional', 'FAILURE');
    await landing.isMerged(landing.land());
    expect(await origin.tip('main^1')).toBe(theirs);
    expect(github.requestsTo('pulls/merge').map(({ body }) => body)).toEqual([
      { sha: landing.head, merge_method: 'merge' },
    ]);
    expect(landing.onWaiting).not.toHaveBeenCalled();
  });

  test.for([
    { ruleset: false, exempt: false },
    { ruleset: false, exempt: true },
    { ruleset: true, exempt: true, moreRules: Array(100).fill({ type: 'deletion' }) },
  ])('after checks and reviews (ruleset: $ruleset, exempt: $exempt)', async (settings, { landing, github }) => {
    github.report(landing.head, 'lint', 'SUCCESS', 'StatusContext');
    const { outcome, pull } = await landing.waits({ ...settings, checks: ['lint', 'test'], approvals: 1 });
    pull.reviews.push('APPROVED');
    await github.looksAgain();
    pull.reviews.pop();
    github.report(landing.head, 'test', 'SKIPPED');
    await github.looksAgain();
    expect(github.requestsTo('pulls/merge')).toEqual([]);
    pull.reviews.push('APPROVED');
    await landing.isMerged(outcome);
    expect(landing.onWaiting).toHaveBeenCalledOnce();
  });

  test('once the second run of a cancelled check has passed', async ({ landing, github }) => {
    github.report(landing.head, 'test', 'CANCELLED');
    github.report(landing.head, 'test', 'PENDING');
    const { outcome } = await landing.waits({ checks: ['test'] });
    github.report(landing.head, 'test', 'SUCCESS');
    await landing.isMerged(outcome);
  });

  test("on GitHub's word where the token cannot read the checks", async ({ landing, github }) => {
    github.report(landing.head, 'test', 'PENDING');
    const { outcome } = await landing.waits({ checks: ['test'], fineGrained: true });
    github.report(landing.head, 'test', 'SUCCESS');
    await landing.isMerged(outcome);
  });

  test('only once GitHub has worked out that it can be', async ({ landing, github }) => {
    github.settings.undecided = true;
    const outcome = landing.land();
    await github.looksAgain();
    expect(github.requestsTo('pulls/merge')).toEqual([]);
    github.settings.undecided = false;
    await landing.isMerged(outcome);
  });

  test('in spite of requested changes where no review is required', async ({ landing, github }) => {
    const { outcome, pull } = await landing.waits({ checks: ['test'] });
    pull.reviews.push('CHANGES_REQUESTED');
    github.report(landing.head, 'test', 'SUCCESS');
    await landing.isMerged(outcome);
  });

  test('after it was behind and has been brought up to date', async ({ landing, github, origin }) => {
    github.settings.strict = true;
    await github.pushToMain({ 'theirs.txt': 'stays' });
    expect(await landing.land()).toEqual({ behind: true });
    const tree = await origin.git('merge-tree', '--write-tree', 'main', BRANCH);
    const head = await origin.git('commit-tree', tree, '-p', BRANCH, '-p', 'main', '-m', 'Merge main');
    await origin.git('branch', '--force', BRANCH, head);
    await landing.isMerged(landing.land({ head }), head);
  });

  test('by a person', async ({ landing, github }) => {
    const { outcome, pull } = await landing.waits({ approvals: 1 });
    await github.merge(pull);
    await landing.isMerged(outcome);
  });

  test.for([
    ['  Fix\r\nthe "till"\0 `$(id)` ', 'Fix the "till" `$(id)`'],
    [`x${'😀'.repeat(200)}`, `x${'😀'.repeat(127)}…`],
    ['\n', BRANCH],
  ])('under a title of one short line (%#)', async ([title, shown], { landing, github }) => {
    await landing.isMerged(landing.land({ title, body: 'x'.repeat(70_000) }));
    expect(github.pulls[0].title).toBe(shown);
  });
});

describe.concurrent('a pull request is closed', () => {
  test('on a conflict', async ({ landing, github, origin }) => {
    const theirs = await github.pushToMain({ 'new.txt': 'theirs' });
    expect(await landing.land()).toEqual({ blocked: expect.stringContaining('conflicts with `main`') });
    expect([github.pulls[0].state, await origin.tip(), await github.tip(BRANCH)]).toEqual([
      'CLOSED',
      theirs,
      undefined,
    ]);
  });

  test.for(['CheckRun', 'StatusContext'])(
    'when a required %s fails, on any page',
    async (kind, { landing, github }) => {
      github.settings.checks = ['test'];
      for (let shard = 0; shard < 120; shard++) github.report(landing.head, `shard ${shard}`, 'FAILURE');
      github.report(landing.head, 'test', 'FAILURE', kind);
      await landing.isBlocked(landing.land(), /required check of the pull request failed: `test`\./);
    },
  );

  test('when a required status fails, although a later check run of its name passes', async ({ landing, github }) => {
    Object.assign(github.settings, { checks: ['test'], exempt: true });
    github.report(landing.head, 'test', 'FAILURE', 'StatusContext');
    github.report(landing.head, 'test', 'SUCCESS', 'CheckRun');
    await landing.isBlocked(landing.land(), /required check of the pull request failed: `test`\./);
  });

  test.for([false, true])('when changes are requested (ruleset: %s)', async (ruleset, { landing }) => {
    const { outcome, pull } = await landing.waits({ approvals: 1, ruleset });
    pull.reviews.push('APPROVED', 'CHANGES_REQUESTED');
    await landing.isBlocked(outcome, /requested changes/);
  });

  test.for([
    [{ state: 'CLOSED' }, /Somebody closed/],
    [{ base: 'release' }, /another branch than `main`/],
  ])('when somebody sets %j', async ([change, why], { landing, origin }) => {
    await origin.git('branch', 'release', 'main');
    const { outcome, pull } = await landing.waits({ approvals: 1 });
    Object.assign(pull, change);
    await landing.isBlocked(outcome, why);
  });

  test('when somebody pushes just before the merge, whose commit is kept', async ({ landing, github, origin }) => {
    github.once('pulls/merge', (answer) => origin.push({ 'more.txt': 'unapproved' }, { branch: BRANCH }).then(answer));
    await landing.isBlocked(landing.land(), /Somebody pushed/);
    expect(await origin.read('more.txt', BRANCH)).toBe('unapproved');
  });

  test.for([
    [{ mergeCommits: false }, /Allow merge commits/],
    [{ queue: true }, /merge queue/],
    [{ ruleset: true, moreRules: [{ type: 'required_linear_history' }] }, /forbids merge commits/],
    [
      { ruleset: true, moreRules: [{ type: 'pull_request', parameters: { allowed_merge_methods: ['squash'] } }] },
      /forbids/,
    ],
  ])('or never opened under %j', async ([settings, why], { landing, github }) => {
    Object.assign(github.settings, settings);
    await landing.isBlocked(landing.land(), why);
    expect(await github.tip(BRANCH)).toBeUndefined();
  });

  test('when GitHub keeps refusing the merge', async ({ landing, github }) => {
    for (const _ of [1, 2, 3, 4]) github.once('pulls/merge', fails(405, 'This branch must not contain merge commits.'));
    await landing.isBlocked(landing.land(), /must not contain merge commits/);
  });

  test('on Stop, though it has just become ready and closing fails once', async ({ landing, github }) => {
    github.once('graphql', (answer) => answer().finally(landing.stop));
    github.once('pulls/update', fails(502));
    await landing.isBlocked(landing.land(), /was stopped/);
  });
});

describe.concurrent('when GitHub falters', () => {
  test('lost answers lead to one pull request and one merge', async ({ landing, github }) => {
    github.once('pulls/create', losesAnswer);
    github.once('pulls/merge', losesAnswer);
    await landing.isMerged(landing.land());
    expect(github.requestsTo('pulls/merge')).toHaveLength(1);
  });

  test('a merge whose answer was lost counts, though Stop came with it', async ({ landing, github }) => {
    github.once('pulls/merge', (answer) => losesAnswer(answer).finally(landing.stop));
    await landing.isMerged(landing.land());
  });

  test('Stop during a lost opening still closes the pull request', async ({ landing, github }) => {
    github.once('pulls/create', (answer) => losesAnswer(answer).finally(landing.stop));
    await landing.isBlocked(landing.land(), /was stopped.*pull\/1 is closed/);
  });

  test.for([
    ['pulls/merge', fails(502)],
    ['pulls/merge', fails(405, 'Base branch was modified. Review and try the merge again.')],
    ['pulls/create', fails(403, 'You have exceeded a secondary rate limit.', { 'retry-after': '1' })],
    [
      'repos/get-branch-rules',
      fails(403, 'API rate limit exceeded', { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1' }),
    ],
    ['graphql', () => ({ json: { errors: [{ message: 'Something went wrong while executing your query.' }] } })],
  ])('%s is tried again (%#)', async ([operation, failure], { landing, github }) => {
    github.once(operation, failure);
    await landing.isMerged(landing.land());
    expect(github.requestsTo(operation).length).toBeGreaterThan(1);
  });

  test.for([
    [403, { 'retry-after': '90' }, '', 90],
    [429, {}, '', 60],
    [200, {}, 'You have exceeded a secondary rate limit', 60],
    [200, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1' }, 'API rate limit exceeded', 1],
    [403, { 'x-ratelimit-remaining': '12' }, 'Resource not accessible', undefined],
  ])('%i with %j and %j asks for a pause of %s seconds', ([status, headers, said, seconds]) => {
    expect(rateLimit(new Response(null, { status, headers }), said)?.pauseMs).toBe(seconds && seconds * 1000);
  });

  test('the pause doubles while a rate limit lasts, and is never less than was asked for', () => {
    const minutes = (asked, last) => backOff(new Outage('', asked * 60_000), last * 60_000) / 60_000;
    expect([0, 1, 2, 4, 8].map((last) => minutes(1, last))).toEqual([1, 2, 4, 8, 8]);
    expect([minutes(50, 1), minutes(0, 4)]).toEqual([50, 0]);
  });

  test('a pull request that cannot be closed is left to a person, by name', async ({ landing, github }) => {
    const { outcome, pull } = await landing.waits({ approvals: 1 });
    github.once('pulls/update', fails(403, 'Resource not accessible by personal access token'));
    landing.stop();
    expect((await outcome).blocked).toContain(`could not close ${pull.url}`);
  });
});

test('a merge by a person that took in more than was approved is no success', async ({ landing, github, origin }) => {
  const { outcome, pull } = await landing.waits({ approvals: 1 });
  github.once('graphql', async (answer) => {
    await origin.push({ 'more.txt': 'unapproved' }, { branch: BRANCH });
    await github.merge(pull);
    return answer();
  });
  expect((await outcome).blocked).toContain(`instead of ${landing.head.slice(0, 7)}`);
});

test('a pull request is closed at the deadline, saying what it waited for', async ({ landing, github }) => {
  github.settings.checks = ['test'];
  const deadline = Date.now() + 50_000;
  const outcome = landing.land({ deadline, onWaiting: () => vi.setSystemTime(deadline) }).finally(vi.useRealTimers);
  await landing.isBlocked(outcome, /not merged within.*required checks \(`test`\)/);
});
