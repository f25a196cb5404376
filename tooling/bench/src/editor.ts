import { launchBrowser, openTab } from '@holdpoint/test-kit/browser';
import { latency, printTable } from './measure.ts';
import { FILES } from './mml.ts';
import type { Product } from './product.ts';

const KEYSTROKES = 60;
const WARM_UP = 10;
const NAMES = [
  'Valid, with many comments',
  'Thousands of modules',
  'Long names, each nearly right',
  'Thousands of unknown keys',
] as const;

/** Runs in the page: milliseconds from the next key press until the diagnostics have changed and been laid out. */
const TIME_NEXT_KEY = `void (window.timing = new Promise((resolve) => {
  const read = () => document.querySelector('section[aria-label="Diagnostics"]')?.textContent;
  const before = read();
  let pressedAt;
  addEventListener('keydown', (event) => (pressedAt = event.timeStamp), { once: true, capture: true });
  const observer = new MutationObserver(() => {
    if (pressedAt === undefined || read() === before) return;
    observer.disconnect();
    document.body.offsetHeight;
    resolve(performance.now() - pressedAt);
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
}))`;

/** Types a stray character at the top of the largest file, and deletes it again, on the project page in Chromium. */
export async function benchEditor({ url, owner }: Product): Promise<void> {
  await using browser = await launchBrowser();
  const rows = [];
  for (const name of NAMES) {
    // Less its last piece, which leaves room to type.
    const rawMml = FILES[name].replace(/(?:(?<=\n).*\n|\w+: 1;)$/, '');
    const { id } = await owner.api.project.create.mutate({ title: name, rawMml });
    await using tab = await openTab(browser, url, { as: owner });
    const { page } = tab;
    await page.goto(`/projects/${id}`);
    await page.getByRole('textbox', { name: 'MML' }).press('ControlOrMeta+Home');

    const times: number[] = [];
    for (let count = 0; count < WARM_UP + KEYSTROKES; count++) {
      await page.evaluate(TIME_NEXT_KEY);
      await page.keyboard.press(count % 2 === 0 ? 'x' : 'Backspace');
      times.push(await page.evaluate('window.timing'));
      // A quick typist's pace.
      await page.waitForTimeout(100);
    }
    rows.push([name, ...latency(times.slice(WARM_UP))]);
  }
  printTable(['From a keystroke to its diagnostics, in 64 KiB', 'Median', 'p99'], rows);
}
