import { seedHistory, seedPosts } from '@holdpoint/test-kit';
import { launchBrowser, openTab } from '@holdpoint/test-kit/browser';
import { weighFirstPage } from './first-page.ts';
import { printTable, quantile } from './measure.ts';
import type { Product } from './product.ts';

const TABS = 7;
/** A person looks at a page before they click on. */
const READING_MS = 700;

/** Runs in the page: milliseconds from clicking a link to the frame that shows the text. No hover has prefetched anything. */
const clickAndWait = (href: string, text: string) => `new Promise((resolve, reject) => {
  setTimeout(reject, 10_000, new Error(location.pathname + ' did not show what it should.'));
  const start = performance.now();
  document.querySelector(${JSON.stringify(`a[href="${href}"]`)}).click();
  const look = () => document.querySelector('main')?.textContent.includes(${JSON.stringify(text)})
    ? resolve(performance.now() - start)
    : requestAnimationFrame(look);
  requestAnimationFrame(look);
})`;

/** A walk through the app in real Chromium, twice in each new tab. */
export async function benchPages({ url, sql, owner, addBoard }: Product): Promise<void> {
  const board = await addBoard();
  await seedHistory(sql, board.id, owner.id, 9999);
  const { topicId } = await board.planned('The long thread');
  await seedPosts(sql, topicId, 6000);
  const { id: projectId } = await owner.api.project.create.mutate({
    title: 'Porch light',
    rawMml: 'PROJECT { name: Porch }\nMCU { selected: uno }',
  });
  const walk = [
    ['A board of 10,000 topics', `/boards/${board.id}`, 'The long thread'],
    ['A thread of 6,000 posts', `/topics/${topicId}`, 'Step 6000:'],
    ['Projects', '/projects', 'Porch light'],
    ['A project', `/projects/${projectId}`, 'Builds'],
    ['The inbox', '/', 'Plan to approve'],
    ['That thread, opened in the inbox', `/?topic=${topicId}`, 'Step 6000:'],
  ] as const;

  const times = walk.map(() => ({ first: [] as number[], again: [] as number[] }));
  await using browser = await launchBrowser();
  await weighFirstPage(browser, url, owner);
  for (let round = 0; round < TABS; round++) {
    await using tab = await openTab(browser, url, { as: owner });
    await tab.page.goto('/boards');
    for (const visit of ['first', 'again'] as const) {
      for (const [index, [, href, text]] of walk.entries()) {
        await tab.page.locator(`a[href="${href}"]`).first().waitFor({ state: 'attached' });
        await tab.page.waitForTimeout(READING_MS);
        times[index]?.[visit].push(await tab.page.evaluate(clickAndWait(href, text)));
      }
    }
  }
  const median = (values: number[] = []) => `${quantile(values, 0.5).toFixed(0)} ms`;
  const rows = walk.map(([name], index) => [name, median(times[index]?.first), median(times[index]?.again)]);
  printTable(['From click to page (median)', 'First visit', 'Again'], rows);
}
