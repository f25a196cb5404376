import { startInstance } from '@holdpoint/test-kit';
import { launchBrowser, openTab } from '@holdpoint/test-kit/browser';
import { afterAll, expect, test } from 'vitest';
import { addProject } from '../agents/fixtures.ts';
import { finishedBuild, onBoard, standInCompiler } from './compiler.ts';
import { CHIP_IDS, espLoader } from './esp-loader.ts';
import { click, eventually } from './page.ts';
import { plugIn } from './serial-port.ts';

const [instance, browser] = await Promise.all([startInstance(), launchBrowser()]);
afterAll(() => browser.close().then(instance[Symbol.asyncDispose]));
const ana = await instance.addPerson('ana');

const FLASH = 'Flash the ESP32-C3 over USB';
const NETWORKED = onBoard('esp32-c3', 'MODULE mqtt { broker: broker.example }\nMODULE ota { }');
const sidebar = (page, name) => page.getByRole('tab', { name }).click();

async function builtProject() {
  standInCompiler();
  const projectId = await addProject(ana, 'Logger', NETWORKED);
  const { id: buildId } = await finishedBuild(ana, projectId);
  const { base64 } = await ana.api.build.getFile.query({ buildId, name: 'firmware.bin' });
  return { projectId, buildId, image: Buffer.from(base64, 'base64') };
}

test('flashing takes the port from the console, writes the image and restarts the chip', async () => {
  const { projectId, image } = await builtProject();
  await using tab = await openTab(browser, instance.url, { as: ana });
  const { page } = tab;
  const chip = espLoader((bytes) => port.send(bytes));
  const port = await plugIn(page, chip);
  await page.goto(`/projects/${projectId}`);
  await sidebar(page, 'Serial console');
  await click(page, 'Connect');
  await page.getByText('Connected at 115200 baud.').waitFor();

  await sidebar(page, 'Builds');
  await click(page, FLASH);
  await page.getByText('The firmware is written and verified.').waitFor();
  expect(chip.flash.equals(image)).toBe(true);
  expect([chip.address, chip.mode, port.isOpen]).toEqual([0, 'running', false]);
});

test('no port, a busy one, another chip and a bad write each say what to do, and free the port', async () => {
  const { buildId } = await builtProject();
  await using tab = await openTab(browser, instance.url, { as: ana });
  const { page } = tab;
  const chip = espLoader((bytes) => port.send(bytes));
  const port = await plugIn(page, chip);
  await page.goto(`/builds/${buildId}`);
  async function flashAndSee(text) {
    await click(page, FLASH);
    await page.getByText(text).waitFor();
    expect(port.isOpen).toBe(false);
  }

  port.isChosen = false;
  await flashAndSee('No port was chosen.');
  Object.assign(port, { isChosen: true, isBusy: true });
  await flashAndSee('The port could not be opened.');
  port.isBusy = false;
  chip.id = CHIP_IDS['ESP32-S3'];
  await flashAndSee('This is an ESP32-S3, but the build is for an ESP32-C3.');
  expect([chip.address, chip.mode]).toEqual([null, 'running']);
  Object.assign(chip, { id: CHIP_IDS['ESP32-C3'], corrupts: true });
  await flashAndSee('The image was not written correctly.');
});

test('passwords go to the board, and to no request, storage or log', async () => {
  const password = ' pa$$ "wörd" ';
  const projectId = await addProject(ana, 'Logger', NETWORKED);
  await using tab = await openTab(browser, instance.url, { as: ana });
  const { page } = tab;
  const [received, requests] = [[], []];
  let verdict = 'could not be changed';
  page.on('request', (request) => requests.push(request.url() + request.postData()));
  const port = await plugIn(page, {
    receive(bytes) {
      received.push(bytes.toString());
      const [command, key] = bytes.toString().split(' ');
      if (command === 'set') port.send(`{"module":"wifi","connected":0}\r\n{"console":{"${key}":"${verdict}"}}\r\n`);
    },
  });
  await page.goto(`/projects/${projectId}`);
  await sidebar(page, 'Serial console');
  await click(page, 'Connect');
  await page.getByLabel('Wi-Fi network').fill('Shed');
  for (const name of ['Wi-Fi', 'Broker', 'OTA']) await page.getByLabel(`${name} password`).fill(password);
  await click(page, 'Save on the board');
  await page.getByText('The board did not save this: Wi-Fi network.').waitFor();

  verdict = 'changed; type restart to use it';
  await click(page, 'Save on the board');
  await page.getByText('The board has saved them').waitFor();
  const passwords = ['wifi', 'mqtt', 'ota'].map((name) => `set ${name}.password ${password}\n`);
  expect(received.slice(1)).toEqual(['set wifi.ssid Shed\n', ...passwords, 'restart\n']);
  const kept = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.body.innerHTML]));
  expect([kept, ...requests, ...instance.logs].filter((text) => /pa(\$\$|%24)/.test(text))).toEqual([]);

  await page.getByRole('link', { name: 'Inbox' }).click();
  await eventually(() => port.isOpen).toBe(false);
});

test.for([
  [true, 'This browser cannot reach serial ports.'],
  [false, 'only over HTTPS or on localhost'],
])('without Web Serial (secure: %s), the page says why and gives the command', async ([isSecure, reason]) => {
  const { projectId } = await builtProject();
  await using tab = await openTab(browser, instance.url, { as: ana });
  const { page } = tab;
  await page.addInitScript((value) => {
    delete Navigator.prototype.serial;
    Object.defineProperty(globalThis, 'isSecureContext', { value });
  }, isSecure);
  await page.goto(`/projects/${projectId}`);
  for (const name of ['Serial console', 'Builds']) {
    await sidebar(page, name);
    await page.getByRole('tabpanel', { name }).getByText(reason).waitFor();
  }
  expect(await page.getByLabel('Flash command').inputValue()).toContain('esptool');
});
