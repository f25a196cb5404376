import { accepted, DEPLOYED, outcome, PLAN, startInstance } from '@holdpoint/test-kit';
import { launchBrowser, openTab } from '@holdpoint/test-kit/browser';
import { afterAll, expect, test } from 'vitest';

const [instance, browser] = await Promise.all([startInstance(), launchBrowser()]);
afterAll(() => browser.close().then(instance[Symbol.asyncDispose]));
const ana = await instance.addPerson('ana', { admin: true });

const click = (page, name) => page.getByRole('button', { name, exact: true }).click();
const statusIs = (page, status) => page.getByRole('status').getByText(status, { exact: true }).waitFor();
const otherReleases = (page) => page.getByRole('list', { name: 'Other releases' }).getByRole('listitem');
const short = (sha) => sha.slice(0, 7);

async function openTopic(topicId, options = {}) {
  const tab = await openTab(browser, instance.url, { as: ana, ...options });
  await tab.page.goto(`/topics/${topicId}`);
  await tab.page.getByRole('article').first().waitFor();
  return tab;
}

test('a deploy names what it ships, and its rollback what it reverts', async () => {
  const board = await instance.addBoard(ana);
  const first = await board.deployed('First');
  const second = await board.developed('Second');
  const third = await board.developed('Third');
  await using tab = await openTopic(third.topicId);
  const { page } = tab;

  expect(await otherReleases(page).allTextContents()).toEqual([
    `ShipsSecond #${second.topicId}${short(second.commitSha)}`,
  ]);
  await click(page, `Deploy ${short(third.commitSha)}`);
  accepted(await board.worker.post(await board.worker.claim({ wait: 15 }), DEPLOYED));
  await statusIs(page, 'Deployed');

  await click(page, 'Roll back');
  await click(page, 'Prepare rollback');
  await page.getByText('It reverts 2 other releases.').waitFor();
  expect(await otherReleases(page).allTextContents()).toEqual([
    expect.stringMatching(/^RevertsSecond/),
    expect.stringMatching(/^RevertsThird/),
  ]);
  await click(page, `Deploy ${short(first.commitSha)}`);
  const rollback = await board.worker.claim({ wait: 15 });
  expect(JSON.parse(rollback.payload)).toMatchObject({ commit_sha: first.commitSha, rollback: 1 });
});

test('a stopped deploy holds the slot until a person frees it', async () => {
  const board = await instance.addBoard(ana);
  const deploy = await board.deploying();
  await using tab = await openTopic(deploy.topic_id);
  const { page } = tab;

  await click(page, 'Stop');
  await click(page, 'Stop the work');
  await statusIs(page, 'Deploy failed');
  await page.getByText('ana stopped the deploy.').waitFor();
  expect(outcome(await board.worker.lease(deploy))).toBe('claim_lost');

  await page.getByRole('button', { name: /^Deploy / }).click();
  await statusIs(page, 'Deploy approved');
  expect(await board.worker.claimAll()).toEqual([]);

  await click(page, 'Free the slot');
  await page.getByRole('dialog').getByRole('button', { name: 'Free the slot' }).click();
  expect(await board.worker.claim({ wait: 15 })).toMatchObject({ kind: 'deploy' });
});

test('approving a plan that was revised unseen is refused, and the note is kept', async () => {
  const board = await instance.addBoard(ana);
  const { topicId } = await board.planned();
  await using tab = await openTab(browser, instance.url, { as: ana });
  const { page } = tab;
  tab.expectFailure(409);
  // The stream never answers, so the page does not hear of the revision.
  await page.route('**/trpc/live.changes*', () => {});
  await page.goto(`/topics/${topicId}`);
  await click(page, 'Add a note');
  await page.getByLabel('Note', { exact: true }).fill('Go ahead.');

  await ana.api.topic.post.mutate({ topicId, content: 'One more thing.' });
  accepted(await board.worker.post(await board.worker.claim(), { ...PLAN, content: 'Drop the database.' }));
  await click(page, 'Approve plan');

  await page.getByRole('alert').getByText('This plan was revised.').waitFor();
  await page.getByText('Drop the database.').waitFor();
  await page.getByRole('button', { name: 'Read the new plan' }).waitFor();
  expect(await page.getByRole('button', { name: 'Approve plan' }).count()).toBe(0);
  expect(await page.getByLabel('Note', { exact: true }).inputValue()).toBe('Go ahead.');
  expect(await board.status(topicId)).toBe('discussing');
});

test('a post that arrived out of view must be seen before approving', async () => {
  const board = await instance.addBoard(ana);
  const topicId = await board.open();
  const longPlan = Array.from({ length: 80 }, (_, step) => `1. Step ${step}`).join('\n');
  accepted(await board.worker.post(await board.worker.claim(), { ...PLAN, content: longPlan }));
  await using tab = await openTopic(topicId, { viewport: { width: 390, height: 800 } });
  const { page } = tab;

  await ana.api.topic.post.mutate({ topicId, content: 'Wait for the audit.', quiet: true });
  await page.getByRole('button', { name: '1 new post' }).waitFor();
  await page.getByRole('button', { name: '1 post came after it.' }).waitFor();
  expect(await page.getByRole('button', { name: 'Approve plan' }).count()).toBe(0);

  await click(page, 'Read on');
  await page.getByRole('button', { name: '1 new post' }).waitFor({ state: 'detached' });
  await click(page, 'Approve plan');
  await expect.poll(() => board.status(topicId), { timeout: 15_000 }).toBe('plan_approved');
});

test('a topic says why nothing moves, closes and reopens', async () => {
  const board = await instance.addBoard(ana);
  await ana.api.board.pause.mutate({ boardId: board.id });
  await using tab = await openTopic(await board.open());
  const { page } = tab;

  await page.getByText('The board is paused.').waitFor();
  await ana.api.board.resume.mutate({ boardId: board.id });
  await ana.api.worker.revoke.mutate({ workerId: board.worker.id });
  await page.getByText('No machine on this board may take this task.').waitFor();

  await page.getByLabel('Reply').fill('Half a thought');
  await click(page, 'Close');
  await click(page, 'Close topic');
  await click(page, 'Reopen');
  expect(await page.getByLabel('Reply').inputValue()).toBe('Half a thought');
});

test('a viewer is offered no action', async () => {
  const board = await instance.addBoard(ana);
  const vic = await instance.addPerson('vic');
  await ana.api.board.addMember.mutate({ boardId: board.id, email: vic.email, role: 'viewer' });
  await using tab = await openTopic((await board.planned()).topicId, { as: vic });

  await tab.page.getByText('you can read but not post').waitFor();
  expect(await tab.page.getByRole('main').getByRole('button').allTextContents()).toEqual(['Formatted', 'Source']);
});
