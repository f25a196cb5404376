import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchBrowser, openTab } from '@holdpoint/test-kit/browser';
import { expect, test } from 'vitest';
import { eventually, newComputer } from './command.ts';
import { readPost } from './read-post.ts';

test('a guest corrects the plan, approves twice and sees the shop change', { timeout: 180_000 }, async () => {
  const computer = newComputer();
  const opened = join(computer.folder, 'opened');
  for (const name of ['xdg-open', 'open']) computer.addProgram(name, `printf %s "$1" > ${opened}`);
  const run = computer.holdpoint(['demo']);
  const [shopUrl, link] = [await run.prints(/Shop +(\S+)/), await run.prints(/http:\S+\/demo#\w{64}/)];
  // The browser is handed a file that leads there, and not the token.
  await eventually(() => expect(readFileSync(readFileSync(opened, 'utf8'), 'utf8')).toContain(link));

  await using browser = await launchBrowser();
  await using tab = await openTab(browser, new URL(link).origin);
  await using shop = await openTab(browser, shopUrl);
  const { page } = tab;
  page.setDefaultTimeout(40_000);
  const thread = page.getByRole('region', { name: 'Thread' });
  const click = (name) => page.getByRole('button', { name }).click();
  async function reply(text) {
    await page.getByLabel('Reply').fill(text);
    await page.keyboard.press('ControlOrMeta+Enter');
  }

  await shop.page.goto('/');
  await page.goto(link);
  await thread.getByText('Show a banner that says “Free delivery on orders over $20”').waitFor();
  await reply('Can you take payment by card?');
  await thread.getByText('I cannot do that').waitFor();
  await reply(`Make it say "${'Far too long. '.repeat(5)}"`);
  await click('Read the new plan');
  await readPost(page, 'says “Far too long');
  await click('Approve plan');
  await thread.getByText('the test “a banner fits on a phone” fails').waitFor();
  await reply('Make it say "<b>Fresh</b> & warm", and sell baguette for $4');
  await click('Read the new plan');
  await readPost(page, 'Sell “baguette”');
  await click('Approve plan');
  await readPost(page, 'is pushed to');
  expect(await (await fetch(shopUrl)).text()).not.toContain('Fresh');

  await click(/^Deploy \w{7}/);
  await shop.page.getByText('<b>Fresh</b> & warm').waitFor();
  await shop.page.getByText('Baguette $4.00').waitFor();
  await page.getByRole('status').getByText('Deployed', { exact: true }).waitFor();

  await using latecomer = await openTab(browser, new URL(link).origin);
  for (const status of [401, 404]) latecomer.expectFailure(status);
  await latecomer.page.goto(link);
  await latecomer.page.getByText('This link has been used').waitFor();
  await latecomer.page.getByRole('link', { name: 'Go to Holdpoint' }).click();
  await latecomer.page.getByRole('heading', { name: 'Sign in' }).waitFor();

  await Promise.all([page.close(), shop.page.close()]);
  expect((await run.stop()).exitCode).toBe(0);
  expect(readdirSync(computer.tmp)).toEqual([]);
});
