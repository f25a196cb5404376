import {
  accepted,
  BUILT,
  createRepository,
  DEPLOYED,
  PASSWORD,
  PLAN,
  registerWorker,
  startInstance,
} from '@holdpoint/test-kit';
import { launchBrowser, openTab } from '@holdpoint/test-kit/browser';
import { expect, test } from 'vitest';

test('a change goes from the set-up link to deployed without one page reload', async () => {
  await using instance = await startInstance();
  await using browser = await launchBrowser();
  await using tab = await openTab(browser, instance.url);
  const { page } = tab;
  const repo = await createRepository(instance.folder);
  const click = (role, name) => page.getByRole(role, { name, exact: true }).click();
  const thread = page.getByRole('region', { name: 'Thread' });
  const statusIs = (status) => page.getByRole('status').getByText(status, { exact: true }).waitFor();

  // The first account.
  await page.goto(instance.setupUrl);
  await page.evaluate(() => Object.assign(window, { isFirstLoad: true }));
  await page.getByLabel('Email').fill('ana@example.com');
  await page.getByLabel('User name').fill('ana');
  await page.getByLabel('Password').fill(PASSWORD);
  await click('button', 'Create account');
  await click('button', 'Accept and continue');

  // A board, and a machine that asks to join it.
  await click('link', 'Create a board');
  await page.getByLabel('Name').fill('Shop');
  await page.getByLabel('Repository', { exact: true }).and(page.getByRole('textbox')).fill(repo.path);
  await click('button', 'Create board');
  await click('link', 'Manage machines');
  const worker = await registerWorker(instance.url, Number(await page.getByLabel('Board ID').inputValue()));
  await click('button', 'Approve');
  await page.getByLabel('Verification code').fill(worker.verificationCode);
  await page.getByRole('checkbox', { name: /^Deploy/ }).check();
  await click('button', 'Approve machine');
  await page.getByRole('button', { name: 'Change tasks' }).waitFor();
  const claim = (kind) => worker.claim({ kinds: [kind], wait: 15 });

  // Request and plan.
  await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Shop' }).click();
  await click('link', 'New topic');
  await page.getByLabel('Title').fill('Greet visitors');
  await page.getByLabel('Request').fill('Say hello on the home page.');
  await click('button', 'Open topic');
  const reply = await claim('reply');
  await page.getByText('build-box is writing a reply').waitFor();
  accepted(await worker.post(reply, { ...PLAN, content: '## Steps\n1. Print **Hello**.' }));
  await thread.getByRole('heading', { name: 'Steps' }).waitFor();
  await statusIs('Plan ready');

  // Correction and revised plan.
  await page.getByLabel('Reply').fill('In French, please.');
  await page.keyboard.press('ControlOrMeta+Enter');
  const revision = await claim('reply');
  expect((await worker.thread(reply.topic_id)).posts.at(-1)).toMatchObject({
    safe_id: 'ana',
    content: 'In French, please.',
  });
  const revised = accepted(await worker.post(revision, { ...PLAN, content: '1. Print **Bonjour**.' }));
  await click('button', 'Read the new plan');
  await thread.getByText('Bonjour').waitFor();
  expect(await worker.claimAll()).toEqual([]);

  // Approval and development.
  await click('button', 'Add a note');
  await page.getByLabel('Note', { exact: true }).fill('Keep it short.');
  await click('button', 'Approve plan');
  await statusIs('Plan approved');
  await thread.getByText('Keep it short.').waitFor();
  const develop = await claim('develop');
  expect((await worker.thread(reply.topic_id)).topic.plan_post_id).toBe(revised.post_id);
  await statusIs('Developing');
  const tests = { role: 'tester', kind: 'test_result', result_status: 'success', usage: { cost_usd: 0.42 } };
  accepted(await worker.post(develop, { ...tests, content: '12 passed.' }));
  await thread
    .getByRole('article')
    .filter({ hasText: /\$0\.42.*Tests.*Succeeded.*12 passed/ })
    .waitFor();
  const commitSha = await repo.push();
  accepted(await worker.post(develop, { ...BUILT, content: 'Pushed to main.', commit_sha: commitSha }));
  await statusIs('Ready to deploy');
  await thread.getByText('Pushed to main.').waitFor();
  expect(await worker.claimAll()).toEqual([]);

  // The deploy, approved from the inbox.
  await page.getByRole('link', { name: 'Inbox 1' }).click();
  await page.getByRole('link', { name: /Greet visitors.*Deploy to approve/ }).click();
  await click('button', `Deploy ${commitSha.slice(0, 7)}`);
  const deploy = await claim('deploy');
  expect(JSON.parse(deploy.payload)).toMatchObject({ commit_sha: commitSha, approved_by: 'ana' });
  await statusIs('Deploying');
  accepted(await worker.post(deploy, { ...DEPLOYED, content: 'Healthy.' }));
  await statusIs('Deployed');
  await page.getByRole('region', { name: 'Brief' }).getByText('Healthy.').waitFor();
  await click('link', 'Inbox');
  await page.getByText('Nothing waits for you').waitFor();

  expect(tab.loads()).toBe(1);
  expect(await page.evaluate(() => window.isFirstLoad)).toBe(true);
});
