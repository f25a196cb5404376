import { gzipSync } from 'node:zlib';
import type { TestPerson } from '@holdpoint/test-kit';
import { type launchBrowser, openTab } from '@holdpoint/test-kit/browser';
import { printTable } from './measure.ts';

type Browser = Awaited<ReturnType<typeof launchBrowser>>;
type Script = { name: string; encodedBodySize: number };

/** Runs in the page from its start: the scripts that had been fetched by the frame that shows the inbox. */
const RECORD_SCRIPTS = `window.scripts = new Promise((resolve) => {
  const look = () => document.querySelector('main li')
    ? resolve(performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js')).map((entry) => entry.toJSON()))
    : requestAnimationFrame(look);
  look();
})`;

/** What a browser with an empty cache fetches to show an inbox. Without HTTPS, only loopback gets Brotli. */
export async function weighFirstPage(browser: Browser, url: string, person: TestPerson): Promise<void> {
  await using tab = await openTab(browser, url, { as: person });
  await tab.page.addInitScript(RECORD_SCRIPTS);
  await tab.page.goto('/');
  const scripts = await tab.page.evaluate<Script[]>('window.scripts');

  const gzipped = async ({ name }: Script) => gzipSync(await (await fetch(name)).arrayBuffer(), { level: 9 }).length;
  const total = (sizes: number[]) => `${(sizes.reduce((sum, size) => sum + size, 0) / 1000).toFixed(0)} KB`;
  const sizes = [scripts.map(({ encodedBodySize }) => encodedBodySize), await Promise.all(scripts.map(gzipped))];
  printTable(['Script of the first page', 'Brotli', 'gzip'], [[`${scripts.length} files`, ...sizes.map(total)]]);
}
