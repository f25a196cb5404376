import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import axe from 'axe-core';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import type { TestPerson } from './person.ts';

/** `as` starts the tab in that person's session. */
type TabOptions = BrowserContextOptions & { as?: TestPerson };

/** No page needs WebGL, so no graphics card is emulated. */
const FLAGS = ['--disable-gpu', '--disable-software-rasterizer'];

export function launchBrowser(): Promise<Browser> {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = ['chromium-headless-shell', 'chromium'].flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.HOLDPOINT_CHROMIUM || onPath.find(existsSync);
  if (!executablePath) throw new Error('Chromium is not on PATH. Install it, or set HOLDPOINT_CHROMIUM to its path.');
  return chromium.launch({ executablePath, args: FLAGS });
}

/**
 * One person's tab, with cookies of its own. Disposing of it fails the test if the page logged an error, threw,
 * broke its content security policy or asked another site for anything.
 */
export async function openTab(browser: Browser, baseURL: string, { as, ...options }: TabOptions = {}) {
  const context = await browser.newContext({ baseURL, viewport: { width: 1280, height: 860 }, ...options });
  for (const cookie of as?.cookie.split('; ') ?? []) {
    const [name = '', ...value] = cookie.split('=');
    await context.addCookies([{ url: baseURL, name, value: value.join('=') }]);
  }
  const page = await context.newPage();
  page.setDefaultTimeout(15_000);

  const problems: string[] = [];
  const expected: RegExp[] = [];
  const sites = [baseURL];
  let loads = 0;

  // Chromium logs each violation of the policy, and each answer that is not a success, as a console error.
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  page.on('pageerror', (error) => problems.push(error.stack ?? error.message));
  page.on('dialog', (dialog) => problems.push(`A script opened a dialog: ${dialog.message()}`));
  page.on('request', (request) => {
    if (request.isNavigationRequest()) loads += 1;
    if (!sites.some((site) => request.url().startsWith(site))) problems.push(`The page asked for ${request.url()}`);
  });

  return {
    page,
    /** How many times a document was loaded. It stays at 1 for as long as nothing reloads the page. */
    loads: () => loads,
    /** Lets requests fail in a way that the test brings about: an HTTP status, or a network error's name. */
    expectFailure(reason: number | string) {
      expected.push(new RegExp(`^Failed to load resource: .*${reason}`));
    },
    /** Lets the tab go to another of the test's servers. */
    expectSite: (url: string) => void sites.push(url),
    async [Symbol.asyncDispose]() {
      const unexpected = problems.filter((problem) => !expected.some((pattern) => pattern.test(problem)));
      await context.close();
      if (unexpected.length > 0) throw new Error(`The page reported:\n${unexpected.join('\n')}`);
    },
  };
}

/** Fails if axe finds anything serious on the page as it is now. */
export async function expectAccessible(page: Page): Promise<void> {
  // Evaluated, since the content security policy allows no script tag.
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ resultTypes: ["violations"] })');
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
  if (serious.length > 0) throw new Error(`axe found on ${page.url()}:\n${serious.join('\n')}`);
}
