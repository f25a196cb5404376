import { readFile } from 'node:fs/promises';
import { accepted, startGitHost, startInstance } from '@holdpoint/test-kit';
import { expectAccessible, launchBrowser, openTab } from '@holdpoint/test-kit/browser';
import { afterAll, expect, test } from 'vitest';

const [instance, browser] = await Promise.all([startInstance(), launchBrowser()]);
afterAll(() => browser.close().then(instance[Symbol.asyncDispose]));
const [ana, ben] = await Promise.all([instance.addPerson('ana', { admin: true }), instance.addPerson('ben')]);

const PHONE = { width: 390, height: 844 };
const click = (page, name) => page.getByRole('button', { name, exact: true }).click();
const follow = (page, name) => page.getByRole('link', { name, exact: true }).click();
const eventually = (read) => expect.poll(read, { timeout: 15_000 });
const overflows = (page) =>
  page.evaluate('[...document.querySelectorAll("main, main > *")].some((box) => box.scrollWidth > box.clientWidth)');

async function sharedBoard(role) {
  const board = await instance.addBoard(ana);
  await ana.api.board.addMember.mutate({ boardId: board.id, email: ben.email, role });
  return board;
}

test("topics are grouped, filtered and searched by keyboard, and follow a colleague's work", async () => {
  const board = await sharedBoard('member');
  const planned = await board.planned('Round the prices');
  await using tab = await openTab(browser, instance.url, { as: ana });
  const { page } = tab;
  const headings = () => page.locator('main h2').allTextContents();
  await page.goto(`/boards/${board.id}`);
  await eventually(headings).toEqual(['Plan ready 1']);

  const content = 'Скидки <img src=x onerror=alert(1)> \u202eпропали';
  const { id: topicId } = await ben.api.topic.create.mutate({ boardId: board.id, title: 'Корзина', content });
  await eventually(headings).toEqual(['Plan ready 1', 'Discussing 1']);
  await page.getByRole('link', { name: /^Unread.*Корзина/ }).waitFor();
  await expectAccessible(page);

  await page.getByLabel('Author').selectOption('ben');
  await eventually(headings).toEqual(['Discussing 1']);
  await click(page, 'Mine');
  await click(page, 'Waiting for a person');
  await eventually(headings).toEqual(['Plan ready 1']);
  expect(new URL(page.url()).search).toBe('?mine=true&waiting=true');
  await page.getByLabel('Stage').selectOption('closed');
  await follow(page, 'Clear filters');
  await eventually(headings).toHaveLength(2);

  for (const key of ['j', 'j', 'k', 'Enter']) await page.keyboard.press(key);
  await page.waitForURL(`/topics/${planned.topicId}`);
  await page.goBack();

  for (let count = 0; count < 60; count++)
    await ben.api.topic.post.mutate({ topicId, content: `Note ${count}`, quiet: true });
  await page.getByRole('searchbox').pressSequentially('скидка jk');
  await page.getByText('No topic matches').waitFor();
  await page.getByRole('searchbox').fill('скидка');
  await page.keyboard.press('Enter');
  await page
    .getByRole('list', { name: 'Matches' })
    .getByText('Скидки <img src=x onerror=alert(1)> ‹U+202E›пропали')
    .waitFor();
  await expectAccessible(page);
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
  await page.waitForURL(new RegExp(`/topics/${topicId}\\b`));
  await page.getByRole('dialog', { name: 'The linked post' }).getByText('пропали').waitFor();
  expect(tab.loads()).toBe(1);
});

test('a thread says that no runner asks, then that the cap is reached, until an owner raises it', async () => {
  const board = await sharedBoard('member');
  const { worker } = board;
  const topicId = await board.open('Expensive');
  await worker.thread(topicId);
  await using owner = await openTab(browser, instance.url, { as: ana, viewport: PHONE });
  await using member = await openTab(browser, instance.url, { as: ben });
  await Promise.all([owner.page.goto(`/boards/${board.id}/cost`), member.page.goto(`/topics/${topicId}`)]);
  await member.page.getByText('none is asking for this task').waitFor();

  const task = await worker.claim();
  accepted(await worker.post(task, { usage: { cost_usd: 1200.5 } }));
  accepted(await worker.post(task, { done: 1, usage: { input_tokens: 7 } }));
  await owner.page.getByRole('region', { name: 'By topic' }).getByText('at least $1,200.50').waitFor();

  async function setCap(button, text) {
    if (button) await click(owner.page, button);
    await owner.page.getByLabel('Dollars a month').fill(text);
    await owner.page.keyboard.press('Enter');
  }
  await setCap('Set a cap', 'lots');
  await owner.page.getByRole('alert').getByText('Dollars a month:').waitFor();
  await setCap(null, '$1,000');
  await owner.page.getByText('$1,200.50 of $1,000.00').waitFor();
  await owner.page.getByRole('dialog').waitFor({ state: 'detached' });
  await expectAccessible(owner.page);
  expect(await overflows(owner.page)).toBe(false);

  await ben.api.topic.post.mutate({ topicId, content: 'And one more thing.' });
  await member.page.getByText('reached its monthly cap of $1,000.00').waitFor();
  const waiting = worker.claim({ wait: 30 });
  await setCap('Change the cap', '1 500,5');
  await waiting;
  await member.page.getByText('build-box is writing a reply').waitFor();
  expect(member.loads()).toBe(1);
});

test('an approver rolls back from the history, and the owner reads and exports that in the audit log', async () => {
  const board = await sharedBoard('approver');
  const first = await board.deployed('First');
  await using owner = await openTab(browser, instance.url, { as: ana });
  await using approver = await openTab(browser, instance.url, { as: ben, viewport: PHONE });
  await Promise.all([owner.page.goto(`/boards/${board.id}/audit`), approver.page.goto(`/boards/${board.id}/audit`)]);
  await approver.page.getByText('Only an owner of this board can read').waitFor();
  await follow(approver.page, 'Deploys');

  await board.deployed('Second');
  await approver.page.getByRole('region', { name: 'Live now' }).getByText('Second').waitFor();
  await expectAccessible(approver.page);
  expect(await overflows(approver.page)).toBe(false);
  const commit = first.commitSha.slice(0, 7);
  await click(approver.page, `Roll back to ${commit}`);
  await click(approver.page, 'Prepare rollback');
  await approver.page.getByRole('heading', { name: `Roll back to ${commit}`, level: 1 }).waitFor();

  const { page } = owner;
  const log = page.getByRole('list', { name: 'Audit log' });
  await log.getByText(`Prepared a rollback to ${commit}`).waitFor();
  expect(await log.textContent()).not.toMatch(/\b(board|topic|task|worker)\.[a-z]/);
  await expectAccessible(page);
  await page.getByLabel('Person or machine').fill('ben');
  await page.keyboard.press('Enter');
  await eventually(() => log.getByRole('listitem').count()).toBe(1);
  const [download] = await Promise.all([page.waitForEvent('download'), follow(page, 'Export CSV')]);
  expect(await readFile(await download.path(), 'utf8')).toMatch(
    /^\uFEFF"id",.*\r\n.*"ben".*"topic.rollback_prepared".*\r\n$/,
  );

  await using host = await startGitHost(board.repo, 'read-only');
  await ana.api.board.setRepository.mutate({
    boardId: board.id,
    repo: host.url,
    defaultBranch: 'main',
    token: 'read-only',
  });
  await page.goto(`/boards/${board.id}/settings`);
  await click(page, 'Remove token');
  await click(page.getByRole('dialog'), 'Remove token');
  await page.getByText('Not answering').waitFor();
});
