import { startInstance } from '@holdpoint/test-kit';
import { launchBrowser, openTab } from '@holdpoint/test-kit/browser';
import { afterAll, expect, test } from 'vitest';
import { generate } from './generating.ts';
import { MODEL, startProvider, TOKEN } from './provider-server.ts';

const [provider, browser] = await Promise.all([startProvider('gemini'), launchBrowser()]);
const instance = await startInstance({ generation: { forge: provider.settings } });
const admin = await instance.addPerson('admin', { admin: true });
afterAll(() => browser.close().then(instance[Symbol.asyncDispose]).then(provider[Symbol.asyncDispose]));

const click = (page, name) => page.getByRole('button', { name, exact: true }).click();
const see = (page, text) => page.getByText(text).waitFor();

test('a person tests, saves, shows and deletes their token', async () => {
  await using tab = await openTab(browser, instance.url, { as: admin });
  const { page } = tab;
  const [token, baseUrl] = [page.getByLabel('API token', { exact: true }), page.getByLabel('Base URL')];
  tab.expectFailure(422);
  await page.goto('/settings/ai');
  await page.getByRole('radio', { name: 'My API token' }).click();
  await page.getByRole('combobox', { name: 'Provider' }).selectOption('Google Gemini');
  await page.getByLabel('Model', { exact: true }).fill(MODEL);
  await baseUrl.fill(provider.settings.baseUrl);
  await token.fill('mistyped');
  await click(page, 'Test connection');
  await see(page, 'Check the token');

  expect(await token.getAttribute('type')).toBe('password');
  await click(page, 'Show what you typed');
  expect(await token.getAttribute('type')).toBe('text');
  await token.fill(TOKEN);
  await click(page, 'Test connection');
  await see(page, 'The connection works');
  await click(page, 'Save');
  await see(page, 'Your provider is saved');
  expect(await generate(admin)).toMatchObject({ valid: true, credits: null });

  await page.reload();
  await see(page, 'Sent only to');
  expect(await page.content()).not.toContain(TOKEN);
  await click(page, 'Show');
  await see(page, TOKEN);
  await click(page, 'Hide');
  await page.getByText(TOKEN).waitFor({ state: 'detached' });

  await baseUrl.fill(`${provider.settings.baseUrl}/other`);
  await see(page, 'drops the saved token');
  await click(page, 'Delete');
  await click(page, 'Cancel');
  expect((await admin.api.ai.getSettings.query()).own.hasToken).toBe(true);
  await click(page, 'Delete');
  await click(page, 'Delete token');
  await page.getByText('Sent only to').waitFor({ state: 'detached' });
  expect((await admin.api.ai.getSettings.query()).own.hasToken).toBe(false);
});

test('an administrator grants Flux, and its owner sees it come and go', async () => {
  const ana = await instance.addPerson('ana');
  await using hers = await openTab(browser, instance.url, { as: ana });
  await hers.page.goto('/settings/ai');
  await see(hers.page, 'No Flux yet');
  expect(await hers.page.getByRole('link', { name: 'Grant Flux' }).count()).toBe(0);

  await using tab = await openTab(browser, instance.url, { as: admin });
  const { page } = tab;
  await page.goto('/people');
  await page.getByRole('link', { name: 'Grant Flux' }).click();
  const row = page.getByRole('listitem').filter({ hasText: ana.email });
  await click(row, 'Grant');
  await page.getByLabel('Credits').fill('1200');
  await page.getByLabel('Reason').fill('<b>Workshop</b>');
  await click(page, 'Grant 1,200 Flux');
  await see(row, '1,200 Flux');

  await see(hers.page, 'Balance: 1,200 Flux');
  await see(hers.page, '<b>Workshop</b>');
  await generate(ana);
  await see(hers.page, 'Generation, 4,200 tokens');
  await see(hers.page, 'Balance: 1,195 Flux');
  expect(hers.loads()).toBe(1);
});
