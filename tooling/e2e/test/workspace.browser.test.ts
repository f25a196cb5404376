import { pairAgent, startInstance } from '@holdpoint/test-kit';
import { launchBrowser, openTab } from '@holdpoint/test-kit/browser';
import { afterAll, expect, test } from 'vitest';
import { addProject } from './agents/fixtures.ts';

const [instance, browser] = await Promise.all([startInstance(), launchBrowser()]);
afterAll(() => browser.close().then(instance[Symbol.asyncDispose]));

const eventually = (read) => expect.poll(read, { timeout: 15_000 });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const checkbox = (page, name) => page.getByRole('checkbox', { name, exact: true });
const navigation = (page) => page.getByRole('navigation', { name: 'Main' });
const tabsOf = async (page) => (await navigation(page).getByRole('link').allTextContents()).slice(0, 5);

/** Does one thing that changes a preference, and waits for the server's answer. */
async function saving(page, act) {
  await Promise.all([page.waitForResponse('**/preferences.update'), act()]);
}

test('tabs are hidden, pinned and moved from the keyboard, but Settings stays', async () => {
  await using tab = await openTab(browser, instance.url, { as: await instance.addPerson('ana') });
  const { page } = tab;
  await page.goto('/settings/workspace');

  await saving(page, () => checkbox(page, 'Boards').press('Space'));
  await saving(page, () => button(page, 'Pin Library').press('Enter'));
  await button(page, 'Move Inbox down').focus();
  for (let moves = 0; moves < 3; moves++) await saving(page, () => page.keyboard.press('Enter'));
  await saving(page, () => button(page, 'Move Settings up').press('Enter'));

  const arranged = ['Library', 'Projects', 'AI agent', 'Settings', 'Inbox'];
  await eventually(() => tabsOf(page)).toEqual(arranged);
  expect(await checkbox(page, 'Settings').isDisabled()).toBe(true);
  await page.setViewportSize({ width: 390, height: 800 });
  await page.reload();
  await eventually(() => tabsOf(page)).toEqual(arranged);
});

test('a change that does not reach the server is taken back, with the reason', async () => {
  await using tab = await openTab(browser, instance.url, { as: await instance.addPerson('ben') });
  const { page } = tab;
  tab.expectFailure('ERR_FAILED');
  await page.route('**/preferences.update', (route) => route.abort());
  await page.goto('/settings/workspace');

  await checkbox(page, 'Boards').click();
  await page.getByText('The server did not answer.').waitFor();
  expect(await tabsOf(page)).toContain('Boards');
});

test("a project's sidebars are hidden, pinned and moved, or all put away", async () => {
  const cleo = await instance.addPerson('cleo');
  const project = `/projects/${await addProject(cleo)}`;
  await using tab = await openTab(browser, instance.url, { as: cleo });
  const { page } = tab;
  await page.goto('/settings/workspace');
  await saving(page, () => checkbox(page, 'Revisions').click());
  await saving(page, () => button(page, 'Pin Wiring').click());
  await saving(page, () => button(page, 'Move Builds down').click());
  await saving(page, () => button(page, 'Move Builds down').click());

  await page.goto(project);
  await page.getByRole('region', { name: 'Wiring', exact: true }).waitFor();
  expect(await page.getByRole('tab').allTextContents()).toEqual(['Serial console', 'Builds']);

  await page.goto('/settings/workspace');
  await saving(page, () => checkbox(page, 'Show side panels').click());
  await page.goto(project);
  await page.locator('#editor').waitFor();
  expect(await page.locator('[data-panel]').count()).toBe(1);
});

test('the width of a panel and the active tab are remembered until they are reset', async () => {
  const dana = await instance.addPerson('dana');
  const project = `/projects/${await addProject(dana)}`;
  await using tab = await openTab(browser, instance.url, { as: dana });
  const { page } = tab;
  const look = async () => ({
    active: await page.getByRole('tab', { selected: true }).textContent(),
    width: Math.round((await page.locator('#right').boundingBox()).width),
  });
  await page.goto(project);
  const atFirst = await look();

  await saving(page, () => page.getByRole('separator', { name: 'Width of the right panel' }).press('ArrowLeft'));
  await saving(page, () => page.getByRole('tab', { name: 'Revisions' }).click());
  const changed = await look();
  expect(changed.width).toBeGreaterThan(atFirst.width);
  await page.reload();
  await eventually(look).toEqual({ active: 'Revisions', width: changed.width });

  await page.goto('/settings/workspace');
  await saving(page, () => button(page, 'Reset panel widths').click());
  await saving(page, () => button(page, 'Reset the active tab').click());
  await page.goto(project);
  await eventually(look).toEqual(atFirst);
});

test('widgets show under the inbox in the chosen order, and a pinned one on every page', async () => {
  const eva = await instance.addPerson('eva', { admin: true });
  await eva.api.flux.grant.mutate({ personId: eva.id, credits: 1200 });
  await pairAgent(instance, eva);
  await eva.api.build.start.mutate({ projectId: await addProject(eva, 'Greenhouse'), revision: 1 });
  await using tab = await openTab(browser, instance.url, { as: eva });
  const { page } = tab;
  await page.goto('/settings/workspace');
  for (const name of ['Recent builds', 'Flux balance', 'Agent quotas'])
    await saving(page, () => checkbox(page, name).click());
  await saving(page, () => button(page, 'Move Flux balance up').click());
  await saving(page, () => button(page, 'Pin Agent quotas').click());
  await navigation(page).getByText('10 of 10 requests left').waitFor();

  await navigation(page).getByRole('link', { name: 'Inbox' }).click();
  const main = page.getByRole('main');
  await main.getByLabel('Recent builds').getByText('Greenhouse').waitFor();
  await main.getByLabel('Flux balance').getByText('1,200 Flux').waitFor();
  const titles = await main.getByRole('region').getByRole('heading').allTextContents();
  expect(titles).toEqual(['Agent quotas', 'Flux balance', 'Recent builds']);
});
