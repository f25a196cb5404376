import { PASSWORD, signIn } from '@holdpoint/test-kit';
import { expectAccessible, launchBrowser, openTab } from '@holdpoint/test-kit/browser';
import { TOTP } from 'otpauth';
import { afterAll, expect, test } from 'vitest';
import { startTeamInstance } from './people/team-instance.ts';
import { fromElsewhere } from './people/visitor.ts';

const [{ instance, oidc, github, linksMailedTo, close }, browser] = await Promise.all([
  startTeamInstance(),
  launchBrowser(),
]);
afterAll(() => browser.close().then(close));
const ana = await instance.addPerson('ana', { admin: true });

const PHONE = { viewport: { width: 390, height: 800 }, colorScheme: 'dark' };
const open = (options) => openTab(browser, instance.url, { extraHTTPHeaders: fromElsewhere(), ...options });
const press = (page, name) => page.getByRole('button', { name, exact: true }).press('Enter');

/** Types into each field, and submits with Enter. */
async function submit(page, fields) {
  const field = (label) => page.getByLabel(label, { exact: true });
  for (const [label, value] of Object.entries(fields)) await field(label).fill(value);
  await field(Object.keys(fields).at(-1)).press('Enter');
}

async function confirm(page, name) {
  await press(page.getByRole('dialog'), name);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

async function shows(page, text) {
  await page.getByText(text).first().waitFor();
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
}

test('a colleague is invited by mail, deploys what the author may not, and is removed', async () => {
  const board = await instance.addBoard(ana);
  const { topicId, commitSha } = await board.developed();
  await using anas = await open({ as: ana });
  await using bens = await open(PHONE);
  bens.expectFailure(401);
  const email = 'ben@example.com';

  await anas.page.goto('/people');
  await press(anas.page, 'Invite');
  await submit(anas.page, { Email: email });
  await shows(anas.page, 'The invitation is on its way');
  await bens.page.goto(linksMailedTo({ email })[0]);
  await submit(bens.page, { 'User name': 'ben', Password: PASSWORD });
  await press(bens.page, 'Accept and continue');
  await bens.page.waitForURL('/');

  await anas.page.goto(`/boards/${board.id}/settings/members`);
  await press(anas.page, 'Require a second person');
  await confirm(anas.page, 'Require a second person');
  await shows(anas.page, 'Only one person here can approve');
  await ana.api.board.addMember.mutate({ boardId: board.id, email, role: 'approver' });
  await anas.page.goto(`/topics/${topicId}`);
  await shows(anas.page, 'so another approver must approve its deploy');
  const deploy = `Deploy ${commitSha.slice(0, 7)}`;
  expect(await anas.page.getByRole('button', { name: deploy }).count()).toBe(0);
  await bens.page.goto(`/topics/${topicId}`);
  await bens.page.getByRole('button', { name: deploy }).click();
  await anas.page.getByText('ben approved deploying').waitFor();

  await (await signIn(instance.url, email)).api.board.create.mutate({ name: 'His own' });
  await anas.page.goto('/people');
  await press(anas.page, 'Make administrator');
  await confirm(anas.page, 'Make administrator');
  await press(anas.page, 'Remove ben');
  await shows(anas.page, 'You become the owner of 1 board');
  await confirm(anas.page, 'Remove person');
  await bens.page.waitForURL(/sign-in/);
  expect(await board.status(topicId)).toBe('dev_done');
});

test('a person turns on two-factor sign-in, which neither a reset nor a provider gets round', async () => {
  const cleo = await instance.addPerson('cleo');
  await using first = await open({ as: cleo, viewport: PHONE.viewport });
  await using second = await open(PHONE);
  for (const tab of [first, second]) tab.expectFailure(401);
  for (const { url } of [oidc, github]) second.expectSite(url);

  await first.page.goto('/account');
  await press(first.page, 'Set up');
  await submit(first.page.getByRole('dialog'), { Password: PASSWORD });
  await shows(first.page, 'Scan this with');
  const app = new TOTP({ secret: await first.page.getByRole('textbox', { name: 'Set-up key' }).inputValue() });
  const backupCodes = (await first.page.getByRole('textbox', { name: 'Backup codes' }).inputValue()).split(/\s+/);
  await submit(first.page, { Code: app.generate().replace(/.../, '$& ') });
  await shows(first.page, 'Every sign-in asks for a code');

  const { page } = second;
  await page.goto('/sign-in');
  await page.getByRole('link', { name: 'Forgot your password?' }).press('Enter');
  await page.getByRole('heading', { name: 'Reset your password' }).waitFor();
  await submit(page, { Email: cleo.email });
  await shows(page, 'a link is on its way');
  await expect.poll(() => linksMailedTo(cleo), { timeout: 10_000 }).toHaveLength(1);
  await page.goto(linksMailedTo(cleo)[0]);
  await submit(page, { 'New password': 'another long pass phrase' });
  await shows(page, 'Your password is changed');
  await page.keyboard.press('Enter');
  await page.waitForURL('/sign-in');

  await first.page.waitForURL(/sign-in/);
  await submit(first.page, { Email: cleo.email, Password: 'another long pass phrase' });
  await submit(first.page, { Code: ` ${backupCodes[0].toUpperCase().replace('-', '–')} ` });
  await first.page.waitForURL('/account');

  await page.goto('/sign-in?next=/boards');
  github.signInAs({ id: 1, emails: [{ email: 'home@example.org', primary: true, verified: true }] });
  await press(page, 'Continue with GitHub');
  await shows(page, 'Nobody here has the address');
  oidc.signInAs({ sub: 'cleo', email: cleo.email, email_verified: true });
  await press(page, 'Continue with Example ID');
  await submit(page, { Code: '12345' });
  await shows(page, 'That code is not right');
  await submit(page, { Code: app.generate() });
  await page.waitForURL('/boards');
});

test('with no second factor, a provider leads straight to the page that was asked for', async () => {
  await using tab = await open();
  tab.expectFailure(401);
  tab.expectSite(oidc.url);
  await tab.page.goto('/people');
  oidc.signInAs(null);
  await press(tab.page, 'Continue with Example ID');
  await tab.page.getByText('The sign-in was cancelled').waitFor();
  oidc.signInAs({ sub: 'ana', email: ana.email, email_verified: true });
  await press(tab.page, 'Continue with Example ID');
  await tab.page.waitForURL('/people');
  expect(await tab.page.getByText(ana.email).textContent()).toBe(ana.email);
});
