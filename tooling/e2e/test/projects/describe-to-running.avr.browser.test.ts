import { readFile } from 'node:fs/promises';
import { startInstance } from '@holdpoint/test-kit';
import { simulateUno } from '@holdpoint/test-kit/avr';
import { launchBrowser, openTab } from '@holdpoint/test-kit/browser';
import { afterAll, expect, test } from 'vitest';
import { startProvider } from '../ai/provider-server.ts';
import { onBoard } from './compiler.ts';
import { click, eventually, textIn } from './page.ts';
import { plugIn } from './serial-port.ts';

const [instance, browser] = await Promise.all([startInstance(), launchBrowser()]);
afterAll(() => browser.close().then(instance[Symbol.asyncDispose]));
const ana = await instance.addPerson('ana', { admin: true });

const FAN = onBoard(
  'uno',
  'MODULE adc { pin: A0; interval: 100ms }\nMODULE fan { type: relay; pin: 7; on_when: adc.voltage > 3 }\nMODULE ds3231 { }',
);

test('a person describes a device, builds it, and talks to the running image in the serial console', async () => {
  await using provider = await startProvider();
  provider.replies.push({ text: FAN });
  await ana.api.ai.saveProvider.mutate(provider.settings);
  await ana.api.ai.setMode.mutate({ mode: 'token' });
  await using tab = await openTab(browser, instance.url, { as: ana });
  const { page } = tab;
  const port = await plugIn(page, { receive: (bytes) => uno.type(bytes.toString()) });

  await page.goto('/projects/new');
  await page.getByLabel('Describe a device').fill('A fan that runs above 3 V');
  await click(page, 'Generate');
  await eventually(() => textIn(page)).toContain('MODULE fan');
  await click(page, 'Undo');
  await eventually(() => textIn(page)).toContain('name: Blink');
  await click(page, 'Redo');
  expect((await ana.api.project.list.query({})).items).toEqual([]);
  await click(page, 'Create project');
  await click(page, 'Build revision 1');
  const link = page.getByRole('link', { name: 'Download firmware.hex' });
  await link.waitFor({ timeout: 60_000 });
  const [download] = await Promise.all([page.waitForEvent('download'), link.click()]);
  const uno = simulateUno(await readFile(await download.path()));

  /** Runs the chip, and passes on what it printed in pieces that end mid-line, as a port does. */
  async function run() {
    uno.run(150);
    for (const piece of uno.lines
      .splice(0)
      .map((line) => `${line}\r\n`)
      .join('')
      .match(/.{1,37}/gs) ?? [])
      await port.send(piece);
  }
  const reading = (name) => page.getByRole('table', { name: 'Readings' }).getByRole('row', { name }).waitFor();
  await page.getByRole('tab', { name: 'Serial console' }).click();
  await click(page, 'Connect');
  await page.getByText('Connected at 115200 baud.').waitFor();
  uno.setVolts(0, 1);
  await run();
  await reading(/^fan on: 0/);
  await port.fail('FramingError');
  await port.send([0xff, 0xfe, 0x7b, 0x0a]);
  uno.setVolts(0, 4);
  await run();
  await reading(/^adc voltage: (3\.99|4\.00)\d V/);
  await reading(/^fan on: 1/);

  await page.getByLabel('Command', { exact: true }).fill('help');
  await click(page, 'Send');
  await eventually(() => page.getByLabel('Command', { exact: true }).inputValue()).toBe('');
  await run();
  await page.getByRole('log', { name: 'Output of the board' }).getByText('type time YYYY-MM-DD').waitFor();
  await port.fail('NetworkError');
  await page.getByText('The board was unplugged').waitFor();
});
