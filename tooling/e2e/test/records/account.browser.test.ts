import { json } from 'node:stream/consumers';
import { PASSWORD } from '@holdpoint/test-kit';
import { expectAccessible, launchBrowser, openTab } from '@holdpoint/test-kit/browser';
import { test } from '@holdpoint/test-kit/fixtures';
import { expect } from 'vitest';

test('a person downloads their data, and deletes their account', async ({ instance, api, colleague }) => {
  await using browser = await launchBrowser();
  await using tab = await openTab(browser, instance.url, { as: colleague, viewport: { width: 390, height: 800 } });
  const { page } = tab;
  tab.expectFailure(400);
  tab.expectFailure(401);
  await page.goto('/account');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download' }).click(),
  ]);
  expect(await json(await download.createReadStream())).toMatchObject({ account: [{ username: 'colleague' }] });

  await page.getByRole('button', { name: 'Delete account' }).click();
  const dialog = page.getByRole('dialog');
  async function confirmWith(password) {
    await dialog.getByLabel('Password').fill(password);
    await dialog.getByRole('button', { name: 'Delete account' }).click();
  }
  await confirmWith('not the pass phrase');
  await dialog.getByText('That is not your current password').waitFor();
  await expectAccessible(page);
  await confirmWith(PASSWORD);
  await page.waitForURL(/\/sign-in/);
  expect((await api.person.list.query()).items).toMatchObject([{ username: 'owner' }]);
});
