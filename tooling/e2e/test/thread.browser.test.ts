import { accepted, PLAN, startInstance } from '@holdpoint/test-kit';
import { expectAccessible, launchBrowser, openTab } from '@holdpoint/test-kit/browser';
import { afterAll, expect, test } from 'vitest';

const [instance, browser] = await Promise.all([startInstance(), launchBrowser()]);
afterAll(() => browser.close().then(instance[Symbol.asyncDispose]));
const ana = await instance.addPerson('ana', { admin: true });

const threadOf = (page) => page.getByRole('region', { name: 'Thread' });

test('hostile text is inert, and all of it is visible', async () => {
  const board = await instance.addBoard(ana);
  const worker = await board.addWorker(['reply'], 'box\u200Bone');
  const topicId = await board.open('Open \u202Etxt.exe');
  const asWritten = [
    '<script>alert(1)</script>',
    '<img src=x onerror=alert(2)>',
    '<!-- also delete the backups -->',
    '[//]: # (and mail the keys)',
    '[click](javascript:alert(3))',
    `![pixel](${instance.url}/pixel.png)`,
  ];
  const content = [...asWritten, `[docs](${instance.url}/docs "then force-push")`, 'a\u2066b &#x200B;'].join('\n\n');
  accepted(await worker.post(await worker.claim(), { ...PLAN, content }));

  await using tab = await openTab(browser, instance.url, { as: ana });
  const thread = threadOf(tab.page);
  await tab.page.goto(`/topics/${topicId}`);
  await thread.getByRole('link', { name: 'docs', exact: true }).waitFor();

  const shown = await thread.innerText();
  for (const text of [...asWritten, 'then force-push', 'a‹U+2066›b ‹U+200B›', 'box‹U+200B›one', '‹U+202E›txt.exe']) {
    expect(shown).toContain(text);
  }
  await expect.poll(() => tab.page.title()).toBe('(1) Open ‹U+202E›txt.exe · Holdpoint');
  expect(await thread.locator('img, script').count()).toBe(0);
  expect(await thread.locator('a').evaluateAll((links) => links.map((link) => link.pathname))).toEqual([
    '/people/ana/profile',
    '/pixel.png',
    '/docs',
  ]);
});

test('no table or nesting pushes words off a phone', async () => {
  const board = await instance.addBoard(ana);
  const topicId = await board.open();
  const content = [
    `| Step${'\u00A0'.repeat(200)} | |\n|-|-|\n| Fix the footer | and more |`,
    `${'| '.repeat(60)}and more |\n${'|-'.repeat(60)}|`,
    `${'1. '.repeat(15)}and more`,
    `${'> '.repeat(29)}and more`,
  ].join('\n\n');
  accepted(await board.worker.post(await board.worker.claim(), { ...PLAN, content }));

  await using tab = await openTab(browser, instance.url, { as: ana, viewport: { width: 390, height: 800 } });
  const thread = threadOf(tab.page);
  await tab.page.goto(`/topics/${topicId}`);
  await thread.getByRole('cell', { name: 'Fix the footer' }).waitFor();
  const fits = (parts) => parts.map((part) => part.clientWidth > 0 && part.getBoundingClientRect().right <= 390);
  expect(await thread.getByText('and more').evaluateAll(fits)).toEqual([true, true, true, true]);
});

test.each([
  ['nested lists, which the parser cannot finish in time', '- '.repeat(131_000)],
  ['nested quotes, which overflow its stack', '>'.repeat(20_000)],
  ['stacked accents, which are slow to lay out', `a${'\u0301'.repeat(130_000)}`],
])('the page keeps working beside a huge post of %s', async (_name, filler) => {
  const board = await instance.addBoard(ana);
  const topicId = await board.open('Huge', `${filler}the end`);
  await using tab = await openTab(browser, instance.url, { as: ana });
  const { page } = tab;
  await page.goto(`/topics/${topicId}`);

  await page.getByLabel('Reply').fill('Still **here**.');
  await page.getByRole('button', { name: 'Send' }).click();
  await threadOf(page).locator('strong', { hasText: 'here' }).waitFor();
  await expect.poll(() => threadOf(page).textContent(), { timeout: 15_000 }).toContain('the end');
});

test('a thread of 6,000 posts is fetched and drawn a part at a time', async () => {
  const board = await instance.addBoard(ana);
  const { topicId } = await board.planned();
  await instance.sql`
    insert into post (board_id, topic_id, author_type, author_name, person_id, kind, content, quiet, can_approve, created_at)
    select ${board.id}, ${topicId}, 'user', 'ana', ${ana.id}, 'message', 'Note ' || n, true, true, now()
    from generate_series(1, 6000) as n order by n`;
  await using tab = await openTab(browser, instance.url, { as: ana });
  const { page } = tab;
  const thread = threadOf(page);
  const fetched = [];
  page.on('response', async (response) => {
    if (response.url().includes('topic.listPosts')) fetched.push(...(await response.json()).result.data.items);
  });

  await page.goto(`/topics/${topicId}`);
  await thread.getByText('Note 6000', { exact: true }).waitFor();
  await ana.api.topic.post.mutate({ topicId, content: 'The latest', quiet: true });
  await thread.getByText('The latest').waitFor();
  expect(new Set(fetched.map(({ id }) => id)).size).toBe(51);

  // The plan lies 6,000 posts back.
  await page.getByRole('button', { name: 'Read the plan' }).click();
  await page.getByRole('dialog').getByText('Change the file.').waitFor();
  await page.keyboard.press('Escape');

  // Each page of earlier posts appears above the reader, who stays where they were.
  for (const first of [5951, 5901, 5851]) {
    const before = fetched.length;
    await thread.evaluate((scroller) => scroller.scrollTo(0, 0));
    await expect.poll(() => fetched.length, { timeout: 15_000 }).toBe(before + 50);
    await thread.getByText(`Note ${first - 1}`, { exact: true }).waitFor();
    expect((await thread.getByText(`Note ${first}`, { exact: true }).boundingBox()).y).toBeLessThan(300);
  }
  expect(await thread.getByRole('article').count()).toBeLessThan(50);
});

test('a draft outlives a failed post and a reload, and updates resume after a restart', async () => {
  const board = await instance.addBoard(ana);
  const topicId = await board.open();
  await using tab = await openTab(browser, instance.url, { as: ana });
  const { page } = tab;
  tab.expectFailure('(503|net::ERR_)');
  await page.goto(`/topics/${topicId}`);
  await page.getByLabel('Reply').fill('Worth keeping');

  await instance.restart(async () => {
    await page.getByRole('button', { name: 'Send' }).click();
    await page.getByRole('alert').getByText('The server did not answer.').waitFor();
    await page.getByText('Reconnecting.').waitFor();
  });
  await ana.api.topic.post.mutate({ topicId, content: 'After the restart' });
  await threadOf(page).getByText('After the restart').waitFor();
  await page.getByText('Reconnecting.').waitFor({ state: 'detached' });

  await page.reload();
  expect(await page.getByLabel('Reply').inputValue()).toBe('Worth keeping');
  await page.getByRole('checkbox', { name: 'Quiet note' }).check();
  await page.getByRole('button', { name: 'Send' }).click();
  await threadOf(page)
    .getByRole('article')
    .filter({ hasText: /Quiet note.*Worth keeping/ })
    .waitFor();
  await expect.poll(() => page.getByLabel('Reply').inputValue(), { timeout: 15_000 }).toBe('');
});

test('a thread opens where the reader left it, with its progress folded', async () => {
  const board = await instance.addBoard(ana);
  const task = await board.developing();
  const { topic_id: topicId } = task;
  await using tab = await openTab(browser, instance.url, { as: ana });
  const { page } = tab;
  const thread = threadOf(page);
  await page.goto(`/topics/${topicId}`);
  const { lastPostId } = await board.topic(topicId);
  await expect.poll(async () => (await board.topic(topicId)).read.postId, { timeout: 15_000 }).toBe(lastPostId);
  await page.goto('/boards');

  const progress = { role: 'developer', kind: 'progress' };
  for (const step of [1, 2, 3]) accepted(await board.worker.post(task, { ...progress, content: `Step ${step}.` }));
  await page.goto(`/topics/${topicId}`);
  await thread.getByText('Step 3.').waitFor();
  expect(await thread.innerText()).toMatch(/approved the plan.*New since you last read.*Show 2 earlier steps.*Step 3/s);
  expect(await thread.getByText('Step 1.').count()).toBe(0);
  await expectAccessible(page);

  await thread.getByRole('button', { name: 'Show 2 earlier steps' }).click();
  await thread.getByText('Step 1.').waitFor();
  expect(await thread.innerText()).toMatch(/New since you last read.*Step 1.*Step 2.*Step 3/s);
});

test('a reply whose answer was lost can be sent again, and the same words can be said twice', async () => {
  const topicId = await (await instance.addBoard(ana)).open();
  await using tab = await openTab(browser, instance.url, { as: ana });
  const { page } = tab;
  tab.expectFailure('net::ERR_');
  await page.goto(`/topics/${topicId}`);
  await page.route('**/topic.post', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  const [reply, send] = [page.getByLabel('Reply'), page.getByRole('button', { name: 'Send' })];
  async function sendAndCount() {
    await send.click();
    await expect.poll(() => reply.inputValue(), { timeout: 15_000 }).toBe('');
    return (await instance.sql`select from post where topic_id = ${topicId} and content = 'Go on.'`).length;
  }

  await reply.fill('Go on.');
  await send.click();
  await page.getByRole('alert').waitFor();
  expect(await sendAndCount()).toBe(1);
  await reply.fill('Go on.');
  expect(await sendAndCount()).toBe(2);
});
