import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { startInstance } from '@holdpoint/test-kit';
import { launchBrowser, openTab } from '@holdpoint/test-kit/browser';
import { afterAll, expect, test } from 'vitest';
import { freePort } from '../free-port.ts';
import { startNginx } from './nginx.ts';

const port = await freePort();
const url = `http://127.0.0.1:${port}`;
const [instance, browser] = await Promise.all([startInstance({ publicUrl: url }), launchBrowser()]);
const nginx = await startNginx(port, instance.url);
afterAll(() => browser.close().then(nginx[Symbol.asyncDispose]).then(instance[Symbol.asyncDispose]));
const ana = await instance.addPerson('ana', { admin: true });
const board = await instance.addBoard(ana);

const say = (topicId, content) => ana.api.topic.post.mutate({ topicId, content, quiet: true });
const shows = (page, text) => page.getByRole('region', { name: 'Thread' }).getByText(text).waitFor();

/** A headless browser never hides a tab by itself. */
const setVisibility = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'visibilityState', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);

test('ten tabs behind nginx stay current, through a restart and the closing of the one that listens', async () => {
  const topicId = await board.open();
  await using tab = await openTab(browser, url, { as: ana });
  tab.expectFailure('(502|503|net::ERR_)');
  const pages = [tab.page];
  while (pages.length < 10) pages.push(await tab.page.context().newPage());
  for (const page of pages) {
    await page.goto(`/topics/${topicId}`);
    await shows(page, 'Please change the file.');
  }
  const [first, hidden] = pages;

  await first.getByLabel('Reply').fill('From the first tab');
  await first.getByRole('checkbox', { name: 'Quiet note' }).check();
  await first.getByRole('button', { name: 'Send' }).click();
  await Promise.all(pages.map((page) => shows(page, 'From the first tab')));

  await setVisibility(hidden, 'hidden');
  await instance.restart(() => first.getByText('Reconnecting.').waitFor());
  await say(topicId, 'After the restart');
  await shows(first, 'After the restart');
  await first.getByText('Reconnecting.').waitFor({ state: 'detached' });
  await board.planned();
  await expect.poll(() => hidden.title(), { timeout: 15_000 }).toBe('(1) A change · Holdpoint');

  await setVisibility(hidden, 'visible');
  await shows(hidden, 'After the restart');
  await hidden.close({ runBeforeUnload: true });
  await say(topicId, 'After the hand-over');
  await shows(first, 'After the hand-over');
}, 180_000);

/** Passes bytes on until `stall`, after which the streams that are open stay open and carry nothing, as after sleep. */
async function startLine() {
  const [sockets, streams] = [new Set(), new Set()];
  const server = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    for (const socket of [near, far]) sockets.add(socket.on('error', () => {}));
    near.on('data', (bytes) => bytes.includes('live.changes') && streams.add(far));
    near.pipe(far).pipe(near);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    stall() {
      for (const far of streams) far.unpipe();
    },
    [Symbol.dispose]() {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
}

test('a laptop that wakes does not wait for its dead stream to time out', async () => {
  const topicId = await board.open();
  using line = await startLine();
  await using tab = await openTab(browser, line.url, { as: ana });
  const { page } = tab;
  // This address is not the public one, so the page may read but not write.
  tab.expectFailure(403);
  await page.clock.install();
  await page.goto(`/topics/${topicId}`);
  await say(topicId, 'Before sleep');
  await shows(page, 'Before sleep');

  line.stall();
  await say(topicId, 'During sleep');
  // The clock jumps and no timer fires, which is all that a page sees of sleep.
  await Promise.all([page.waitForRequest(/live\.changes/), page.clock.setSystemTime(Date.now() + 3_600_000)]);
  await shows(page, 'During sleep');
  expect(tab.loads()).toBe(1);
});
