import { startInstance } from '@holdpoint/test-kit';
import { launchBrowser, openTab } from '@holdpoint/test-kit/browser';
import { afterAll, expect, test } from 'vitest';
import { addProject } from '../agents/fixtures.ts';
import { onBoard } from './compiler.ts';
import { editorOf } from './page.ts';

const [instance, browser] = await Promise.all([startInstance(), launchBrowser()]);
afterAll(() => browser.close().then(instance[Symbol.asyncDispose]));
const [ana, vera] = [await instance.addPerson('ana'), await instance.addPerson('vera')];
await vera.api.preferences.update.mutate({ language: 'ru' });

test('diagnostics, their fixes, the wiring and suggestions are in Russian', async () => {
  const projectId = await addProject(vera, 'Насос', onBoard('uno', 'MODULE led { pin: 13; blnk: 1s }'));
  await using tab = await openTab(browser, instance.url, { as: vera, locale: 'ru-RU' });
  const { page } = tab;
  await page.goto(`/projects/${projectId}`);
  await page.getByRole('note').getByText('Ключа «blnk» здесь нет. Может быть, blink?').waitFor();
  await page.locator('.cm-lintRange-error').hover();
  await page.locator('.cm-tooltip').getByText('Может быть, blink?').waitFor();
  await page.getByRole('note').getByRole('button', { name: 'Подставить blink' }).click();
  await page.getByText('Встроенный светодиод платы.').waitFor();

  await editorOf(page).press('ControlOrMeta+End');
  await page.keyboard.type('MODULE rel');
  await page.getByRole('option', { name: 'Реле' }).waitFor();
  await page.getByText('Включает нагрузку, пока выполняется on_when.').waitFor();
});

test.each([
  ['ru-RU', vera, 'Библиотека', 1],
  ['en-US', ana, 'Library', 0],
])('in %s, the Russian of the catalog comes only if and when it is shown', async (locale, as, library, loads) => {
  await using tab = await openTab(browser, instance.url, { as, locale });
  const { page } = tab;
  const asked: string[] = [];
  page.on('request', (request) => request.url().includes('/mml-texts-') && asked.push(request.url()));
  await page.goto('/');
  await page.getByRole('heading', { level: 1 }).waitFor();
  expect(asked).toEqual([]);

  await page.getByRole('link', { name: library }).click();
  await page.getByRole('searchbox').fill(loads ? 'влажность воздуха' : 'humidity');
  await page.getByText('dht22', { exact: true }).waitFor();
  expect(asked).toHaveLength(loads);
});
