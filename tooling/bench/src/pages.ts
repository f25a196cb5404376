import { seedHistory, seedPosts, seedTalk } from '@holdpoint/test-kit';
import { launchBrowser, openTab } from '@holdpoint/test-kit/browser';
import { weighFirstPage } from './first-page.ts';
import { printTable, quantile } from './measure.ts';
import type { Product } from './product.ts';

const TABS = 7;
/** A person looks at a page before they click on. */
const READING_MS = 700;

/** What a person does: the element that they need, and a script that uses it as `target`. */
type Act = { selector: string; script: string };

/** No hover has prefetched anything. */
const click = (href: string): Act => ({ selector: `a[href="${href}"]`, script: 'target.click();' });

/** As if pasted, with Enter at once, so that no pause in typing has searched already. */
const search = (query: string): Act => ({
  selector: 'main input[type=search]',
  script: `
    target.focus();
    target.select();
    document.execCommand('insertText', false, ${JSON.stringify(query)});
    target.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));`,
});

/** Runs in the page: milliseconds from the act to the frame that shows the text. */
const actAndWait = ({ selector, script }: Act, text: string) => `new Promise((resolve, reject) => {
  setTimeout(reject, 10_000, new Error(location.href + ' did not show what it should.'));
  const target = document.querySelector(${JSON.stringify(selector)});
  const start = performance.now();
  ${script}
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
  await seedTalk(sql, board.id, owner.id);
  const find = (query: string) => owner.api.topic.search.query({ query, boardId: board.id });
  while ((await find('')).isBehind);
  await sql`vacuum analyze`;
  const searching = async (what: string, query: string) => {
    const { total } = await find(query);
    return [`Search: ${what} (${total} found)`, search(query), `${total.toLocaleString('en')} topic`] as const;
  };
  const { id: projectId } = await owner.api.project.create.mutate({
    title: 'Porch light',
    rawMml: 'PROJECT { name: Porch }\nMCU { selected: uno }',
  });
  const walk = [
    ['A board of 10,000 topics', click(`/boards/${board.id}`), 'The long thread'],
    await searching('a word that is nearly everywhere', 'the'),
    await searching('a Russian word and a prefix', 'скидками дост'),
    await searching('rare words', 'long thread'),
    ['A thread of 6,000 posts', click(`/topics/${topicId}`), 'Step 6000:'],
    ['Back to the board', click(`/boards/${board.id}`), 'Show all'],
    ['Its 9,999 deployed topics', click(`/boards/${board.id}?stage=deployed`), 'Change 9999'],
    ['Projects', click('/projects'), 'Porch light'],
    ['A project', click(`/projects/${projectId}`), 'Builds'],
    ['The inbox', click('/'), 'Plan to approve'],
    ['That thread, opened in the inbox', click(`/?topic=${topicId}`), 'Step 6000:'],
  ] as const;

  const times = walk.map(() => ({ first: [] as number[], again: [] as number[] }));
  await using browser = await launchBrowser();
  await weighFirstPage(browser, url, owner);
  for (let round = 0; round < TABS; round++) {
    await using tab = await openTab(browser, url, { as: owner });
    await tab.page.goto('/boards');
    for (const visit of ['first', 'again'] as const) {
      for (const [index, [, act, text]] of walk.entries()) {
        await tab.page.locator(act.selector).first().waitFor({ state: 'attached' });
        await tab.page.waitForTimeout(READING_MS);
        times[index]?.[visit].push(await tab.page.evaluate(actAndWait(act, text)));
      }
    }
  }
  const median = (values: number[] = []) => `${quantile(values, 0.5).toFixed(0)} ms`;
  const rows = walk.map(([name], index) => [name, median(times[index]?.first), median(times[index]?.again)]);
  printTable(['From click to page (median)', 'First visit', 'Again'], rows);
}
