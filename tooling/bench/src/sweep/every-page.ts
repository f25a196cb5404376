import { launchBrowser, openTab } from '@holdpoint/test-kit/browser';
import { printTable, quantile } from '../measure.ts';
import type { Product } from '../product.ts';
import { prepareSites, type Site } from './site.ts';

const TABS = 3;
/** Longer than the 300 ms for which React holds back what was suspended. */
const QUIET_MS = 350;

/** Milliseconds from following a link to the frame after the last change: of what is on the screen, and of the whole page. */
interface Visit {
  screen: number;
  whole: number;
}

/** Runs in the page, and gives a `Visit` once nothing more is on its way. */
const visit = (path: string) => `new Promise((resolve) => {
  const [start, send] = [performance.now(), window.fetch];
  let [screenAt, wholeAt, heardAt, pending] = [start, start, start, 0];
  window.fetch = (...request) => {
    pending++;
    return send(...request).finally(() => { pending--; heardAt = performance.now(); });
  };
  const isOnScreen = (node) => {
    const box = node.isConnected && node.getBoundingClientRect?.();
    return box && box.top < innerHeight && box.bottom >= 0;
  };
  const observer = new MutationObserver((changes) => requestAnimationFrame(() => setTimeout(() => {
    wholeAt = performance.now();
    if (changes.some(({ addedNodes }) => [...addedNodes].some(isOnScreen))) screenAt = wholeAt;
  })));
  observer.observe(document.body, { childList: true, subtree: true });
  history.pushState({}, '', ${JSON.stringify(path)});
  // React leaves the browser no idle time while it renders in the background.
  const look = () => {
    const isQuiet = pending === 0 && wholeAt > start && performance.now() - Math.max(wholeAt, heardAt) > ${QUIET_MS};
    if (!isQuiet) return setTimeout(() => requestIdleCallback(look), 50);
    observer.disconnect();
    window.fetch = send;
    resolve({ screen: screenAt - start, whole: wholeAt - start });
  };
  look();
})`;

/** All that a signed-in person can reach. */
function pathsOf({ boardId, topicId }: Site): string[] {
  const under = (parent: string, children: string) => [
    parent,
    ...children.split(' ').map((name) => `${parent}/${name}`),
  ];
  return [
    ...under('/boards', 'new'),
    ...under(`/boards/${boardId}`, 'new deploys cost audit'),
    ...under(`/boards/${boardId}/settings`, 'members machines webhooks'),
    `/topics/${topicId}`,
    ...under('/projects', 'new 1'),
    ...under('/agent', 'requests relay log'),
    ...under('/settings', 'personalization ai workspace notifications'),
    ...['/builds/1', '/requests/1', '/library', '/account', '/people', '/people/person9/profile', '/flux', '/'],
  ];
}

/** The first visit to each page in a tab, on the two instances of the sweep. */
export async function benchEveryPage(product: Product): Promise<void> {
  await using sites = await prepareSites(product);
  await using browser = await launchBrowser();
  const open = async ({ product: { url, owner } }: Site) => {
    const tab = await openTab(browser, url, { as: owner });
    await tab.page.goto('/');
    await tab.page.getByRole('heading', { level: 1 }).waitFor();
    return tab;
  };

  const largePaths = pathsOf(sites.large);
  const rows = pathsOf(sites.small).map((path, index) => ({
    small: { path, times: [] as Visit[] },
    large: { path: largePaths[index] ?? path, times: [] as Visit[] },
  }));
  for (let round = 0; round < TABS; round++) {
    await using small = await open(sites.small);
    await using large = await open(sites.large);
    for (const row of rows) {
      for (const [{ page }, { path, times }] of [
        [small, row.small],
        [large, row.large],
      ] as const) {
        times.push(await page.evaluate<Visit>(visit(path)));
        if (/not found/i.test(await page.title())) throw new Error(`There is no page at ${path}.`);
      }
    }
  }
  const median = (times: Visit[], part: keyof Visit) =>
    quantile(
      times.map((time) => time[part]),
      0.5,
    );
  printTable(
    ['From link to page, first visit (median)', 'Small', '100 times larger', 'With what is below the screen'],
    rows
      .toSorted((a, b) => median(b.large.times, 'screen') - median(a.large.times, 'screen'))
      .map(({ small, large }) => {
        const medians = [median(small.times, 'screen'), median(large.times, 'screen'), median(large.times, 'whole')];
        return [`\`${small.path}\``, ...medians.map((ms) => `${ms.toFixed(0)} ms`)];
      }),
  );
}
