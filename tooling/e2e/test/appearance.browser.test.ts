import { PASSWORD, startInstance } from '@holdpoint/test-kit';
import { launchBrowser, openTab } from '@holdpoint/test-kit/browser';
import { afterAll, expect, test } from 'vitest';

const [instance, browser] = await Promise.all([startInstance(), launchBrowser()]);
afterAll(() => browser.close().then(instance[Symbol.asyncDispose]));

const eventually = (read) => expect.poll(read, { timeout: 15_000 });
const heading = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();
const background = (page) => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
const [LIGHT, DARK] = ['rgb(246, 246, 247)', 'rgb(14, 15, 17)'];

test('Russian is loaded only once it is chosen, and then holds for pages, times and system lines', async () => {
  const ana = await instance.addPerson('ana', { admin: true });
  const board = await instance.addBoard(ana);
  const { topicId } = await board.developed();
  await ana.api.topic.close.mutate({ topicId: await board.open() });
  await using tab = await openTab(browser, instance.url, { as: ana });
  const { page } = tab;
  let catalogLoads = 0;
  page.on('request', (request) => request.url().includes('/russian-') && catalogLoads++);

  await page.goto('/settings');
  await heading(page, 'Language');
  expect(catalogLoads).toBe(0);
  await page.getByRole('combobox', { name: 'Language' }).selectOption('Русский');
  await heading(page, 'Настройки');
  expect([catalogLoads, await page.locator('html').getAttribute('lang')]).toEqual([1, 'ru']);

  await page.clock.setFixedTime(Date.now() + 3.5 * 3_600_000);
  await page.getByRole('link', { name: 'Входящие' }).click();
  await page.getByText('Ждёт 1 решение').waitFor();
  await page.getByText('3 ч назад').waitFor();
  await page.goto(`/topics/${topicId}`);
  await page.getByText('ana одобряет план.').waitFor();
});

test("a new browser shows nothing in another language or theme than the person's", async () => {
  const ben = await instance.addPerson('ben');
  await ben.api.preferences.update.mutate({ language: 'ru', theme: 'dark' });
  await using tab = await openTab(browser, instance.url, { as: ben });
  const { page } = tab;
  const seen = new Set();
  await page.exposeFunction('report', (look) => void seen.add(look));
  await page.addInitScript(() =>
    new MutationObserver(() => {
      const { lang, dataset } = document.documentElement;
      if (document.getElementById('app')?.textContent) window.report(`${lang} ${dataset.theme}`);
    }).observe(document, { childList: true, subtree: true }),
  );

  await page.goto('/', { waitUntil: 'commit' });
  await heading(page, 'Входящие');
  await eventually(() => [...seen]).toEqual(['ru dark']);
});

test('signed out, pages follow the browser and offer a switch; signing in brings the own choice', async () => {
  const cleo = await instance.addPerson('cleo');
  await cleo.api.preferences.update.mutate({ language: 'ru' });
  await using tab = await openTab(browser, instance.url, { locale: 'ru-RU' });
  const { page } = tab;
  await page.goto('/sign-in');
  await heading(page, 'Вход');

  await page.getByLabel('Язык').selectOption('English');
  await page.getByLabel('Email').fill(cleo.email);
  await page.getByLabel('Password').fill(PASSWORD);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await heading(page, 'Входящие');
});

test('the theme overrides the system, and is set before the app has loaded', async () => {
  const dana = await instance.addPerson('dana');
  await using tab = await openTab(browser, instance.url, { as: dana, colorScheme: 'dark' });
  const { page } = tab;
  await page.goto('/settings');
  await heading(page, 'Theme');
  expect(await background(page)).toBe(DARK);

  for (const [colorScheme, theme, expected] of [
    ['dark', 'light', LIGHT],
    ['light', 'system', LIGHT],
    ['light', 'dark', DARK],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.getByRole('combobox', { name: 'Theme' }).selectOption(theme);
    await eventually(async () => (await dana.api.preferences.get.query()).theme).toBe(theme);
    expect(await background(page)).toBe(expected);
  }

  await page.route('**/assets/*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  await page.reload();
  expect([await page.locator('#app').textContent(), await background(page)]).toEqual(['', DARK]);
});

test('a profile is refused in Russian with nothing lost, then read by a colleague from a thread', async () => {
  const [eva, finn] = await Promise.all([instance.addPerson('eva.k', { admin: true }), instance.addPerson('finn')]);
  const board = await instance.addBoard(eva);
  await eva.api.board.addMember.mutate({ boardId: board.id, email: finn.email, role: 'viewer' });
  await using own = await openTab(browser, instance.url, { as: eva, locale: 'ru' });
  own.expectFailure(400);
  const save = () => own.page.getByRole('button', { name: 'Сохранить профиль' }).click();
  await own.page.goto('/settings/personalization');
  await own.page.getByLabel('Заголовок').fill('x'.repeat(121));
  await own.page.getByLabel('Статус сотрудничества').selectOption('open');
  await own.page.getByLabel('Навыки').fill('ESP32, Пайка,\nesp32');
  await own.page.getByLabel('Описание').fill('<b>Tomatoes</b> {count}');
  await save();
  await own.page.getByText('максимум символов — 120').waitFor();
  await own.page.getByLabel('Заголовок').fill('Greenhouses');
  await save();
  await own.page.getByText('Профиль сохранён.').waitFor();

  await using other = await openTab(browser, instance.url, { as: finn });
  const { page } = other;
  await page.goto(`/topics/${await board.open()}`);
  await page.getByLabel('Thread').getByRole('link', { name: 'eva.k' }).click();
  await heading(page, 'eva.k');
  await page.reload();
  for (const text of ['Greenhouses', 'Open to collaboration', '<b>Tomatoes</b> {count}'])
    await page.getByText(text).waitFor();
  expect(await page.getByLabel('Skills').getByRole('listitem').allTextContents()).toEqual(['ESP32', 'Пайка']);
});
