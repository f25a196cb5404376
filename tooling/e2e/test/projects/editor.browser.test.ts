import { startInstance } from '@holdpoint/test-kit';
import { launchBrowser, openTab } from '@holdpoint/test-kit/browser';
import { afterAll, expect, test } from 'vitest';
import { addProject } from '../agents/fixtures.ts';
import { onBoard, standInCompiler } from './compiler.ts';
import { click, editorOf, eventually, retype, textIn } from './page.ts';

const [instance, browser] = await Promise.all([startInstance(), launchBrowser()]);
afterAll(() => browser.close().then(instance[Symbol.asyncDispose]));
const ana = await instance.addPerson('ana');

const BLINK = onBoard('uno', 'MODULE led { pin: 13; blink: 500ms }');

async function openProject(rawMml = BLINK, options = {}) {
  const projectId = await addProject(ana, 'Beacon', rawMml);
  await ana.api.preferences.update.mutate({ activeSidebar: 'wiring' });
  const tab = await openTab(browser, instance.url, { as: ana, ...options });
  await tab.page.goto(`/projects/${projectId}`);
  await editorOf(tab.page).waitFor();
  return { ...tab, projectId, saved: () => ana.api.project.get.query({ projectId }) };
}

test('a module is written from suggestions, the wiring follows, and the keyboard saves and leaves', async () => {
  await using tab = await openProject(onBoard('uno', 'MODULE air { type: dht22; pin: 2 }'));
  const { page } = tab;
  const choose = (name) => page.getByRole('option', { name }).click();

  await editorOf(page).press('ControlOrMeta+End');
  await page.keyboard.type('MO');
  await choose('MODULE');
  await choose(/^relay/);
  await page.keyboard.type(' { pi');
  await choose('pin');
  await page.getByRole('option', { name: /^D7/ }).waitFor();
  expect(await page.getByRole('option', { name: /^D2/ }).count()).toBe(0);
  await choose(/^D7/);
  await page.keyboard.type('; on_');
  await choose('on_when');
  await choose(/^air.humidity/);
  await page.keyboard.type(' > 70 }');
  await page.getByRole('img', { name: /How to wire air, relay to the Arduino Uno/ }).waitFor();
  await page
    .getByRole('table', { name: 'Wiring' })
    .getByRole('row', { name: /relay IN 7/ })
    .waitFor();
  const colourOf = (kind) =>
    page
      .locator(`.mml-${kind}`)
      .first()
      .evaluate((span) => getComputedStyle(span).color);
  expect(await colourOf('keyword')).not.toBe(await colourOf('value'));

  await page.keyboard.press('ControlOrMeta+s');
  await page.getByText('Revision 2, saved').waitFor();
  expect((await tab.saved()).rawMml).toMatch(/\nMODULE relay \{ pin: D7; on_when: air.humidity > 70 \}$/);
  await page.keyboard.press('Tab');
  expect(await page.locator('.cm-content:focus').count()).toBe(0);
});

test('an error is underlined and fixed with a click, while the wiring keeps its last good state', async () => {
  await using tab = await openProject();
  const { page } = tab;
  await retype(page, BLINK.replace('blink', 'blnk'));
  await eventually(() => page.locator('.cm-lintRange-error').allTextContents()).toEqual(['blnk']);
  await page.getByText('This is the wiring as it last was').waitFor();
  await page.getByRole('img', { name: /How to wire led/ }).waitFor();
  await click(page, 'Use blink');
  await page.getByText('No errors', { exact: true }).waitFor();
  expect(await textIn(page)).toBe(BLINK);
});

test('what is typed while a save is on its way is kept, and goes on from the new revision', async () => {
  await using tab = await openProject();
  const { page } = tab;
  const typeMore = (route) => page.keyboard.insertText(' and more').then(() => route.continue());
  await page.route('**/project.update*', typeMore, { times: 1 });
  await retype(page, `${BLINK}// saved`);
  await page.keyboard.press('ControlOrMeta+s');
  await click(page, 'Save as revision 3');
  await eventually(tab.saved).toMatchObject({ revision: 3, rawMml: `${BLINK}// saved and more` });
});

test('hidden characters are spelled out, and opening a text with CRLF changes nothing', async () => {
  await using tab = await openProject(`// a\u202Eb\u{E0041}\r\n${BLINK.replace('uno', '\u200Bunoo')}`);
  const { page } = tab;
  expect(await textIn(page)).toContain('// a‹U+202E›b‹U+E0041›\nPROJECT');
  await page.getByText('Revision 1, saved').waitFor();
  await click(page, 'Use uno');
  await page.getByText('No errors', { exact: true }).waitFor();
});

test('a revision shows its changes, and restoring it can be undone or saved', async () => {
  await using tab = await openProject();
  const { page, projectId } = tab;
  const slow = BLINK.replace('500ms', '2s');
  await ana.api.project.update.mutate({ projectId, revision: 1, rawMml: slow });
  await eventually(() => textIn(page)).toBe(slow);
  await page.getByRole('tab', { name: 'Revisions' }).click();
  await page.getByRole('deletion').getByText('500ms').waitFor();

  const unsaved = `${slow}// mine`;
  await retype(page, unsaved);
  await page.getByRole('button', { name: /^Revision 1/ }).click();
  await click(page, 'Restore revision 1');
  await eventually(() => textIn(page)).toBe(BLINK);
  await click(page, 'Undo');
  await eventually(() => textIn(page)).toBe(unsaved);
  await click(page, 'Redo');
  await click(page, 'Save as revision 3');
  await eventually(tab.saved).toMatchObject({ revision: 3, rawMml: BLINK });
});

test('a build shows its log while it runs, then its sizes, and the next one is answered from it', async () => {
  await using tab = await openProject();
  const { page } = tab;
  const compiler = standInCompiler({ before: 'echo Compiling main.cpp' });
  await retype(page, BLINK.replace('13', '9'));
  await click(page, 'Save and build');
  await page.getByRole('log').getByText('Compiling main.cpp').waitFor();
  await page.getByText('The firmware is being compiled.').waitFor();
  compiler.finish();
  await page.getByText('1,200 of 327,680 bytes').waitFor();
  expect(await page.getByLabel('Flash command').inputValue()).toContain('avrdude');

  await click(page, 'Build revision 2');
  await page.getByText('compiled the same text').waitFor();
  expect(compiler.runs()).toBe(1);
});

test('the library lists the catalog, and an example opens without replacing another draft', async () => {
  await using tab = await openTab(browser, instance.url, { as: ana, viewport: { width: 390, height: 800 } });
  const { page } = tab;
  await page.goto('/projects/new');
  await retype(page, '// half an idea');
  await page.goto('/library');
  await eventually(() => page.locator('main summary').count()).toBe(26);
  await page.getByLabel('Find a module or board').fill('humidity');
  await page.locator('summary', { hasText: 'dht22' }).click();
  await page.getByRole('term').getByText('interval').waitFor();
  await page.getByRole('link', { name: 'Open as a new project' }).click();
  await click(page, 'Create project');
  await page.getByRole('heading', { name: 'dht22_example' }).waitFor();
  await page.getByText('No errors', { exact: true }).waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await page.goto('/projects/new');
  await eventually(() => textIn(page)).toBe('// half an idea');
});

test('on a phone, Create project is in view while the AI form is open', async () => {
  await using tab = await openTab(browser, instance.url, { as: ana, viewport: { width: 390, height: 560 } });
  await tab.page.goto('/projects/new');
  await editorOf(tab.page).waitFor();
  await tab.page.getByRole('button', { name: 'Create project' }).waitFor();
  const isOnTop = await tab.page.getByRole('button', { name: 'Create project' }).evaluate((button) => {
    const { left, right, bottom } = button.getBoundingClientRect();
    return button.contains(button.ownerDocument.elementFromPoint((left + right) / 2, bottom - 2));
  });
  expect(isOnTop).toBe(true);
});
