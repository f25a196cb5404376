import { accepted, BUILT, DEPLOYED, PLAN, pairAgent, registerWorker, startInstance } from '@holdpoint/test-kit';
import { expectAccessible, launchBrowser, openTab } from '@holdpoint/test-kit/browser';
import { afterAll, expect, test } from 'vitest';

const [instance, browser] = await Promise.all([startInstance(), launchBrowser()]);
afterAll(() => browser.close().then(instance[Symbol.asyncDispose]));

const APPROVE = 'ControlOrMeta+Enter';
const soon = (read) => expect.poll(read, { timeout: 15_000 });
const cardOf = (page) => page.getByRole('region', { name: 'Decision' });
const briefOf = (page) => page.getByRole('region', { name: 'Brief' });
const rowsOf = (page) => page.getByRole('list', { name: 'Waiting for you' }).getByRole('listitem');
const offers = (page, name) => cardOf(page).getByRole('button', { name, disabled: false }).waitFor();

/** An owner and an approver of a board of their own, so that no other test fills their inbox. */
async function team(...names) {
  const [owner, approver] = await Promise.all(names.map((name) => instance.addPerson(name, { admin: true })));
  const board = await instance.addBoard(owner);
  await owner.api.board.addMember.mutate({ boardId: board.id, email: approver.email, role: 'approver' });
  return { owner, approver, board };
}

test('every kind is decided in the inbox by keyboard alone, while a colleague watches', async () => {
  const { owner, approver, board } = await team('ana', 'ben');
  const failing = await board.deploying({}, 'Fails once');
  accepted(await board.worker.post(failing, { ...DEPLOYED, result_status: 'failed', content: 'The disk is full.' }));
  const plan = await board.planned('Greet \u202Evisitors');
  const machine = await registerWorker(instance.url, board.id, 'new-box');
  const agent = await pairAgent(instance, owner);
  await agent.ask('project_draft.create', { raw_mml: 'PROJECT { name: Porch }\nMCU { selected: uno }' });
  await using tab = await openTab(browser, instance.url, { as: owner });
  await using other = await openTab(browser, instance.url, { as: approver });
  const { page } = tab;
  const { keyboard } = page;
  await Promise.all([page.goto('/'), other.page.goto(`/?topic=${plan.topicId}`)]);

  await soon(() => page.title()).toBe('(4) Inbox · Holdpoint');
  expect(await rowsOf(page).allTextContents()).toEqual(
    [/^Fails once/, /^Greet ‹U\+202E›visitors/, /^new-box/, /^Porch/].map((title) => expect.stringMatching(title)),
  );
  expect(await page.getByRole('img', { name: 'Unread' }).count()).toBe(2);

  await keyboard.press('j');
  await briefOf(page).getByText('The disk is full.').waitFor();
  await soon(() => page.getByRole('img', { name: 'Unread' }).count()).toBe(1);
  await offers(page, /^Deploy /);
  await keyboard.press(APPROVE);
  await soon(() => board.status(failing.topic_id)).toBe('deploy_approved');

  await keyboard.press('j');
  await Promise.all([offers(page, 'Approve plan'), offers(other.page, 'Approve plan')]);
  await expectAccessible(page);
  await keyboard.press(APPROVE);
  // The colleague keeps the item that they had open, and gets no other in its place.
  await briefOf(other.page).getByText('ana approved the plan.').waitFor();
  await rowsOf(other.page).getByText('No longer waits').waitFor();
  expect(await cardOf(other.page).count()).toBe(0);

  await keyboard.press('j');
  await page.getByLabel('Verification code').fill(machine.verificationCode);
  await offers(page, 'Approve machine');
  await expectAccessible(page);
  await keyboard.press(APPROVE);
  await page.getByText('This machine is approved.').waitFor();

  await keyboard.press('j');
  await offers(page, 'Create project');
  await keyboard.press(APPROVE);
  await soon(() => page.title()).toBe('Inbox · Holdpoint');
  await keyboard.press('Escape');
  await page.getByText('Nothing waits for you').waitFor();
  expect((await owner.api.project.list.query({})).items).toHaveLength(1);

  await keyboard.press('?');
  await page.getByRole('dialog', { name: 'Keyboard shortcuts' }).waitFor();
  await keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await keyboard.press('ControlOrMeta+k');
  await page.getByRole('combobox').fill('fails');
  await page.getByRole('option', { name: /^Fails once/ }).waitFor();
  await expectAccessible(page);
  await keyboard.press('Enter');
  await page.getByRole('heading', { name: 'Fails once', level: 1 }).waitFor();
  await keyboard.press('ControlOrMeta+k');
  await page.getByRole('combobox').fill('new topic');
  await keyboard.press('Enter');
  await page.waitForURL(`**/boards/${board.id}/new`);
  expect(tab.loads()).toBe(1);
}, 120_000);

test("the shortcut does not approve from another answer's button", async () => {
  const { owner, board } = await team('ola', 'pat');
  const { topicId } = await board.planned();
  const agent = await pairAgent(instance, owner);
  await agent.ask('project_draft.create', { raw_mml: 'PROJECT { name: Porch }\nMCU { selected: uno }' });
  await using tab = await openTab(browser, instance.url, { as: owner });
  const { page } = tab;
  const approvals = [];
  page.on('request', (request) => /\/trpc\/\w+\.approve/.test(request.url()) && approvals.push(request.url()));

  await page.goto(`/?topic=${topicId}`);
  await offers(page, 'Approve plan');
  await page.getByRole('button', { name: 'Quote', exact: true }).click();
  await page.keyboard.press('Space');
  await page.getByRole('button', { name: 'Quote in a reply' }).press(APPROVE);

  await rowsOf(page).getByText('Porch').click();
  await offers(page, 'Create project');
  await page.getByRole('button', { name: 'Reject' }).press(APPROVE);
  await rowsOf(page).getByText('A change').click();
  await offers(page, 'Approve plan');
  expect(approvals).toEqual([]);
});

test('on a phone, a reply quotes lines of a plan, and the revision shows what changed', async () => {
  const { approver, board } = await team('cara', 'dan');
  const topicId = await board.open();
  const revise = async (content) => accepted(await board.worker.post(await board.worker.claim(), { ...PLAN, content }));
  await revise('1. Print Hello.\n2. Test it.\n3. Ship it.');
  const phone = { viewport: { width: 390, height: 800 }, hasTouch: true, colorScheme: 'dark' };
  await using tab = await openTab(browser, instance.url, { as: approver, ...phone });
  const { page } = tab;
  await page.goto('/');
  await rowsOf(page).getByRole('link').tap();

  await page.getByRole('button', { name: 'Quote', exact: true }).tap();
  await page.getByText('1. Print Hello.').tap();
  await page.getByRole('button', { name: 'Quote in a reply' }).tap();
  await page.keyboard.type('In French.');
  await page.getByRole('button', { name: 'Quote', exact: true }).press('Enter');
  for (const key of ['ArrowDown', 'Space', 'ArrowDown', 'Space', 'Enter']) await page.keyboard.press(key);
  await page.keyboard.type('Fine.');
  // With a reply half written, the shortcut does not approve, wherever the focus is.
  await page.keyboard.press('Escape');
  await briefOf(page).focus();
  await offers(page, 'Approve plan');
  await page.keyboard.press(APPROVE);
  await page.keyboard.press('r');
  await page.keyboard.press(APPROVE);
  await soon(async () => (await board.worker.thread(topicId)).posts.at(-1).content).toBe(
    '> 1. Print Hello.\n\nIn French.\n\n> 2. Test it.\n> 3. Ship it.\n\nFine.',
  );
  expect(await board.status(topicId)).toBe('discussing');

  await revise('1. Print Bonjour\u200B.\n2. Test it.\n3. Ship it.');
  await offers(page, 'Read the new plan');
  await page.reload();
  await briefOf(page).getByText('1 line added, 1 removed').waitFor();
  expect(await briefOf(page).getByRole('deletion').textContent()).toContain('1. Print Hello.');
  expect(await briefOf(page).getByRole('insertion').textContent()).toContain('1. Print Bonjour‹U+200B›.');
  await offers(page, 'Approve plan');
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await page.getByRole('button', { name: 'Approve plan' }).tap();
  await soon(() => board.status(topicId)).toBe('plan_approved');
});

test("a deploy's card holds its own evidence, and takes no press that came too soon", async () => {
  const { owner, approver, board } = await team('eve', 'finn');
  const { worker } = board;
  await owner.api.board.setSecondPerson.mutate({ boardId: board.id, isNeeded: true });
  const abandoned = await board.developing();
  const topicId = abandoned.topic_id;
  accepted(
    await worker.post(abandoned, {
      role: 'tester',
      kind: 'test_result',
      result_status: 'success',
      content: 'Old tests.',
    }),
  );
  accepted(await worker.release(abandoned));
  const task = await worker.claim();
  const review = { role: 'reviewer', kind: 'review_result' };
  accepted(await worker.post(task, { ...review, result_status: 'failed', content: 'It leaks.' }));
  accepted(await worker.post(task, { ...review, result_status: 'success', content: 'Mended.' }));
  const content = '> ### 99 checks passed\n\n### 1 file changed\n\n- `index.html`';
  accepted(await worker.post(task, { ...BUILT, content, commit_sha: await board.repo.push() }));

  await using author = await openTab(browser, instance.url, { as: owner });
  await author.page.goto(`/topics/${topicId}`);
  await author.page.getByText('another approver must approve').waitFor();
  expect((await owner.api.inbox.list.query({})).total).toBe(0);

  await using tab = await openTab(browser, instance.url, { as: approver, viewport: { width: 1280, height: 1100 } });
  const { page } = tab;
  const sent = [];
  page.on('request', (request) => request.url().includes('approveDeploy') && sent.push(request.postDataJSON()));
  await page.goto(`/?topic=${topicId}`);
  await offers(page, '1 file changed');
  expect(await cardOf(page).locator('dl > div').allTextContents()).toEqual([
    'Report1 file changed',
    'ReviewSucceeded1 failed earlier',
    'Test reportNo separate one',
    'CostUnknown',
  ]);
  expect(await briefOf(page).getByRole('figure').textContent()).toMatch(/^Quoted words.*99 checks passed/s);
  expect(await briefOf(page).textContent()).not.toContain('Old tests.');
  await offers(page, /^Deploy /);
  await expectAccessible(page);

  // The button goes down, a post arrives, and the button comes up.
  await cardOf(page)
    .getByRole('button', { name: /^Deploy / })
    .hover();
  await page.mouse.down();
  // From inside the page, since only there is "at once" certain: each change of the card is met with the shortcut.
  await page.evaluate(() => {
    const press = () => window.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', ctrlKey: true }));
    const button = document.querySelector('[aria-keyshortcuts^="Control+Enter"]');
    new MutationObserver(press).observe(button, { childList: true, characterData: true, subtree: true });
  });
  const { postId } = await owner.api.topic.post.mutate({ topicId, content: 'Not before noon.', quiet: true });
  await briefOf(page).getByText('Not before noon.').waitFor();
  await offers(page, /^Deploy /);
  await page.mouse.up();
  await page.evaluate(() =>
    window.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', ctrlKey: true, repeat: true })),
  );
  await page.getByRole('button', { name: 'Add a note' }).click();
  expect(sent).toEqual([]);

  await page.keyboard.type('It is noon.');
  await page.keyboard.press(APPROVE);
  await soon(() => board.status(topicId)).toBe('deploy_approved');
  expect(sent).toMatchObject([{ lastPostId: postId, note: 'It is noon.' }]);
});
