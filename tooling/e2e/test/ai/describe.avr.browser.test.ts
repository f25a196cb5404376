import { readFile } from 'node:fs/promises';
import { startInstance } from '@holdpoint/test-kit';
import { simulateUno } from '@holdpoint/test-kit/avr';
import { launchBrowser, openTab } from '@holdpoint/test-kit/browser';
import { afterAll, expect, test } from 'vitest';
import { gate } from './generating.ts';
import { BEACON, BROKEN, startProvider } from './provider-server.ts';

const [provider, browser] = await Promise.all([startProvider('openrouter'), launchBrowser()]);
const instance = await startInstance({ generation: { forge: provider.settings } });
const admin = await instance.addPerson('admin', { admin: true });
afterAll(() => browser.close().then(instance[Symbol.asyncDispose]).then(provider[Symbol.asyncDispose]));

const DESCRIPTION = 'An Uno whose LED changes four times a second';
const click = (page, name) => page.getByRole('button', { name, exact: true }).click();
const see = (page, text) => page.getByText(text).waitFor();
const editorOf = (page) => page.getByRole('textbox', { name: 'MML', exact: true });

async function personWithFlux(username) {
  const person = await instance.addPerson(username);
  await admin.api.flux.grant.mutate({ personId: person.id, credits: 100 });
  return person;
}

test('a person describes a device, and downloads firmware that does it', async () => {
  const ana = await personWithFlux('ana');
  await using tab = await openTab(browser, instance.url, { as: ana });
  const { page } = tab;
  const [draft, repair] = [gate(), gate()];
  provider.replies.push({ text: BROKEN, ...draft }, repair);

  await page.goto('/projects/new');
  await page.getByLabel('Describe a device').fill(DESCRIPTION);
  await click(page, 'Generate');
  await see(page, 'Writing: 3 lines');
  draft.open();
  await see(page, 'Repairing errors');
  repair.open();
  await see(page, 'It cost 9 Flux');
  await see(page, 'You have 91 Flux');
  await see(editorOf(page), 'blink: 250ms');
  expect(await page.getByLabel('Title').inputValue()).toBe('Harbour Beacon');
  expect((await ana.api.project.list.query({})).items).toEqual([]);

  await click(page, 'Create project');
  await page.getByRole('button', { name: /^Build/ }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download', { timeout: 45_000 }),
    page.getByRole('link', { name: 'Download firmware.hex' }).click({ timeout: 45_000 }),
  ]);
  const uno = simulateUno(await readFile(await download.path()));
  uno.run(1050);
  const [before, last] = uno.changes(13).slice(-2);
  expect(last.at - before.at).toBeCloseTo(250, -1);
  expect(tab.loads()).toBe(1);
});

test('a change can be cancelled or fail with nothing lost, and then ends in the editor, unsaved', async () => {
  const ben = await personWithFlux('ben');
  const { id: projectId } = await ben.api.project.create.mutate({ title: 'Beacon', rawMml: BEACON });
  await using tab = await openTab(browser, instance.url, { as: ben });
  const { page } = tab;
  provider.replies.push(gate(), { error: 'credit' }, { text: BEACON.replace('250ms', '2s') });

  await page.goto(`/projects/${projectId}`);
  await page.getByText('Write it with AI').click();
  await page.getByLabel('Describe a change').fill('Slower');
  await click(page, 'Generate');
  await see(page, 'Writing: 4 lines');
  await click(page, 'Cancel');
  await see(page, 'Cancelled.');
  await expect.poll(() => ben.api.flux.getBalance.query(), { timeout: 10_000 }).toEqual({ balance: 100, reserved: 0 });

  await click(page, 'Generate');
  await see(page, 'credit for HOLDPOINT_AI_TOKEN');
  await click(page, 'Generate');
  await see(editorOf(page), 'blink: 2s');
  expect(provider.requests.at(-1).turns).toEqual([['user', expect.stringMatching(/blink: 250ms.*Slower$/s)]]);
  expect(await ben.api.project.get.query({ projectId })).toMatchObject({ revision: 1, rawMml: BEACON });
});

test('what is typed while the model writes is not replaced in silence', async () => {
  await using tab = await openTab(browser, instance.url, { as: await personWithFlux('cleo') });
  const { page } = tab;
  const reply = gate();
  provider.replies.push(reply);

  await page.goto('/projects/new');
  await page.getByLabel('Describe a device').fill(DESCRIPTION);
  await click(page, 'Generate');
  await see(page, 'Writing: 4 lines');
  await editorOf(page).press('ControlOrMeta+End');
  await page.keyboard.insertText('// my own note');
  reply.open();
  await see(page, 'The text changed while the model was writing');
  await click(page, 'Undo');
  await see(editorOf(page), '// my own note');
});

test('with nothing set up the form leads to AI Settings, and keeps what was typed', async () => {
  await admin.api.ai.setMode.mutate({ mode: 'token' });
  await using tab = await openTab(browser, instance.url, { as: admin });
  const { page } = tab;
  await page.goto('/projects/new');
  await page.getByLabel('Describe a device').fill(DESCRIPTION);
  await page.getByRole('link', { name: 'Open AI Settings' }).click();
  await page.getByRole('radio', { name: 'AI FORGE' }).click();
  await page.getByText('Your provider', { exact: true }).waitFor({ state: 'detached' });
  await page.goBack();
  expect(await page.getByLabel('Describe a device').inputValue()).toBe(DESCRIPTION);
  await click(page, 'Generate');
  await see(page, 'Ask an administrator for more');
});
