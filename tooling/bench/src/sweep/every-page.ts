import { launchBrowser, openTab } from '@holdpoint/test-kit/browser';
import { printTable, quantile } from '../measure.ts';
import type { Product } from '../product.ts';
import { prepareSites, type Site } from './site.ts';

const TABS = 3;
const QUIET_MS = 250;

/** Runs in the page: milliseconds from following a link to the frame after its last change, once nothing more is on its way. */
const visit = (path: string) => `new Promise((resolve) => {
  const [start, send] = [performance.now(), window.fetch];
  let [shownAt, heardAt, pending] = [start, start, 0];
  window.fetch = (...request) => {
    pending++;
    return send(...request).finally(() => { pending--; heardAt = performance.now(); });
  };
  const observer = new MutationObserver(() => requestAnimationFrame(() => setTimeout(() => { shownAt = performance.now(); })));
  observer.observe(document.body, { childList: true, subtree: true });
  history.pushState({}, '', ${JSON.stringify(path)});
  const watch = setInterval(() => {
    if (pending > 0 || shownAt === start || performance.now() - Math.max(shownAt, heardAt) < ${QUIET_MS}) return;
    clearInterval(watch);
    observer.disconnect();
    window.fetch = send;
    resolve(shownAt - start);
  }, 50);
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
    small: { path, times: [] as number[] },
    large: { path: largePaths[index] ?? path, times: [] as number[] },
  }));
  for (let round = 0; round < TABS; round++) {
    await using small = await open(sites.small);
    await using large = await open(sites.large);
    for (const row of rows) {
      for (const [{ page }, { path, times }] of [
        [small, row.small],
        [large, row.large],
      ] as const) {
        times.push(await page.evaluate(visit(path)));
        if (/not found/i.test(await page.title())) throw new Error(`There is no page at ${path}.`);
      }
    }
  }
  printTable(
    ['From link to page, first visit (median)', 'Small', '100 times larger'],
    rows
      .map(({ small, large }) => ({ path: small.path, a: quantile(small.times, 0.5), b: quantile(large.times, 0.5) }))
      .toSorted((one, other) => other.b - one.b)
      .map(({ path, a, b }) => [`\`${path}\``, `${a.toFixed(0)} ms`, `${b.toFixed(0)} ms`]),
  );
}
