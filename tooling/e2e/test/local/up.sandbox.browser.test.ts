import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PASSWORD } from '@holdpoint/test-kit';
import { launchBrowser, openTab } from '@holdpoint/test-kit/browser';
import { expect, onTestFinished, test } from 'vitest';
import { startPuppets, writes } from '../runner/puppets.ts';
import { newComputer } from './command.ts';
import { npmProjectFiles } from './npm-project.ts';
import { addProject, approveMachine, UP_LINK, up } from './project.ts';
import { readPost } from './read-post.ts';

/** Every file, Git's own included, with its content and when it was written. */
function snapshotOf(folder) {
  const files = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  return files.map((file) => [file, statSync(file).mtimeMs, statSync(file).isFile() && readFileSync(file, 'base64')]);
}

test('a change reaches main only on the second approval, and a rollback undoes it', { timeout: 240_000 }, async () => {
  const computer = newComputer();
  const puppets = await startPuppets(computer.folder);
  onTestFinished(puppets.close);
  const { checkout, remote } = await addProject(computer, { files: await npmProjectFiles(computer.folder) });
  writeFileSync(join(checkout, 'greeting.txt'), 'work of my own, not committed');
  const untouched = snapshotOf(checkout);
  const greetingOn = (branch) => computer.git(remote, 'show', `${branch}:greeting.txt`);

  const first = up(computer, checkout, ['--agent', puppets.agent.command]);
  const link = await first.prints(UP_LINK);
  const { origin, port } = new URL(link);
  expect(first.output()).toContain(`Created the branch holdpoint/next on ${remote}, from main.`);

  await using browser = await launchBrowser();
  await using tab = await openTab(browser, origin);
  const { page } = tab;
  page.setDefaultTimeout(60_000);
  const click = (role, name) => page.getByRole(role, { name, exact: true }).click();
  const statusIs = (status) => page.getByRole('status').getByText(status, { exact: true }).waitFor();

  await page.goto(link);
  for (const fact of ['npm ci', /npm (run )?test/, 'Sandboxed', 'holdpoint/next']) await page.getByText(fact).waitFor();
  await page.getByLabel('Email').fill('ada@example.com');
  await page.getByLabel('User name').fill('ada');
  await page.getByLabel('Password').fill(PASSWORD);
  await page.getByLabel('I accept these terms').check();
  await click('button', 'Create account and approve machine');

  async function change(before, after) {
    puppets.on('developer', writes(`echo ${after} > greeting.txt`));
    await page.getByLabel('Title').fill(`Say ${after}`);
    await page.getByLabel('Request').fill(`Greet with ${after}.`);
    await click('button', 'Open topic');
    await readPost(page, 'Add a file for this topic.');
    expect(await greetingOn('holdpoint/next')).toBe(before);

    await click('button', 'Approve plan');
    await statusIs('Ready to deploy');
    await readPost(page, `It says ${after.toUpperCase()}`);
    expect([await greetingOn('holdpoint/next'), await greetingOn('main')]).toEqual([after, before]);

    await click('button', /^Deploy \w{7}$/);
    await statusIs('Deployed');
    expect(await greetingOn('main')).toBe(after);
  }
  await change('hello', 'bonjour');

  // Run again, it needs no flag and no approval, and the person is still signed in.
  expect((await first.stop()).exitCode).toBe(0);
  for (const failure of ['ERR_CONNECTION_REFUSED', 'ERR_INCOMPLETE_CHUNKED_ENCODING']) tab.expectFailure(failure);
  const second = up(computer, checkout, ['--port', port]);
  await page.goto(`${await second.prints(/http:\S+\/boards\/\d+/)}/new`);
  expect(second.output()).not.toMatch(/Created|\/up#/);
  await change('bonjour', 'hola');

  await click('button', /^Roll back/);
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /rollback/i })
    .click();
  await statusIs('Ready to deploy');
  await readPost(page, /./);
  expect(await greetingOn('main')).toBe('hola');
  await click('button', /^(Deploy|Roll back to) \w{7}$/);
  await statusIs('Deployed');
  expect(await greetingOn('main')).toBe('bonjour');

  expect(snapshotOf(checkout)).toEqual(untouched);
});

test('for a second repository, the page signs the person in and makes another board', {
  timeout: 120_000,
}, async () => {
  const computer = newComputer();
  const [shop, blog] = [await addProject(computer), await addProject(computer, { name: 'blog', branch: 'trunk' })];
  const first = up(computer, shop.checkout);
  const { boardId } = await approveMachine(first);
  await first.stop();

  const second = up(computer, blog.checkout);
  const link = await second.prints(UP_LINK);
  expect(second.output()).toMatch(/Also serving +team\/shop/);
  await using browser = await launchBrowser();
  await using tab = await openTab(browser, new URL(link).origin);
  const { page } = tab;
  tab.expectFailure(401);
  await page.goto(link);
  await page.getByText('Lands your approved commit on trunk').waitFor();
  await page.getByLabel('Email').fill('ada@example.com');
  await page.getByLabel('Password').fill('not the pass phrase');
  await page.keyboard.press('Enter');
  await page.getByText('do not match').waitFor();
  await page.getByLabel('Password').fill(PASSWORD);
  await page.getByRole('button', { name: 'Sign in and approve machine' }).click();
  await page.getByLabel('Request').waitFor();

  const board = await second.prints(/http:\S+\/boards\/\d+/);
  expect([page.url(), board.endsWith(`/${boardId}`)]).toEqual([`${board}/new`, false]);
  await page.goto(`/boards/${boardId}/settings/machines`);
  await page.getByText('Online').waitFor();
});
