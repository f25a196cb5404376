import { createClient } from '@holdpoint/client';
import { codeOf, outcome, PASSWORD, registerWorker, requestSignIn, startInstance } from '@holdpoint/test-kit';
import { launchBrowser, openTab } from '@holdpoint/test-kit/browser';
import { afterAll, expect, test } from 'vitest';

const [instance, browser] = await Promise.all([startInstance(), launchBrowser()]);
afterAll(() => browser.close().then(instance[Symbol.asyncDispose]));
const ana = await instance.addPerson('ana', { admin: true });

const click = (page, name) => page.getByRole('button', { name, exact: true }).click();
const eventually = (read) => expect.poll(read, { timeout: 15_000 });

async function confirm(page, name) {
  await click(page.getByRole('dialog'), name);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

test('an owner adds a member, changes their role and removes them', async () => {
  const board = await instance.addBoard(ana);
  const ben = await instance.addPerson('ben');
  const rolesOfBen = async () => (await ben.api.board.list.query()).items.map(({ role }) => role);
  await using tab = await openTab(browser, instance.url, { as: ana });
  const { page } = tab;
  await page.goto(`/boards/${board.id}/settings/members`);

  await click(page, 'Add member');
  await page.getByLabel('Email').fill(ben.email);
  await confirm(page, 'Add member');
  expect(await rolesOfBen()).toEqual(['member']);

  await page.getByLabel('Role of ben').selectOption('Approver');
  await eventually(rolesOfBen).toEqual(['approver']);

  await click(page, 'Remove ben');
  await click(page, 'Remove member');
  await eventually(rolesOfBen).toEqual([]);
});

test('a machine is approved only with its code, and works until the board is paused or it is revoked', async () => {
  const { id: boardId } = await ana.api.board.create.mutate({ name: 'Docs' });
  await ana.api.topic.create.mutate({ boardId, title: 'A change', content: 'Please.' });
  const worker = await registerWorker(instance.url, boardId, 'new-box');
  await using tab = await openTab(browser, instance.url, { as: ana });
  const { page } = tab;
  tab.expectFailure(400);
  await page.goto('/');

  await page.getByRole('link', { name: /new-box.*Machine to approve/ }).click();
  await page.getByRole('link', { name: 'Manage machines' }).click();
  await click(page, 'Approve');
  await page.getByLabel('Verification code').fill('WRONG');
  await click(page, 'Approve machine');
  await page.getByRole('alert').waitFor();
  expect(outcome(await worker.requestClaim())).toBe('unauthorized_or_pending');
  await page.getByLabel('Verification code').fill(worker.verificationCode);
  await confirm(page, 'Approve machine');

  await page.getByRole('link', { name: 'General' }).click();
  await click(page, 'Pause board');
  await page.getByRole('button', { name: 'Resume board' }).waitFor();
  expect(await worker.claimAll()).toEqual([]);
  await click(page, 'Resume board');
  expect(await worker.claim({ wait: 15 })).toMatchObject({ kind: 'reply' });

  await page.getByRole('link', { name: 'Machines' }).click();
  await click(page, 'Revoke');
  await confirm(page, 'Revoke machine');
  expect(outcome(await worker.requestClaim())).toBe('unauthorized_or_pending');
});

test('an owner renames a board and connects its repository', async () => {
  const { repo } = await instance.addBoard(ana);
  const { id: boardId } = await ana.api.board.create.mutate({ name: 'Untitled' });
  await using tab = await openTab(browser, instance.url, { as: ana });
  const { page } = tab;
  await page.goto(`/boards/${boardId}/settings`);

  await click(page, 'Rename');
  await page.getByRole('textbox', { name: 'Name' }).fill('Website');
  await confirm(page, 'Rename');
  await click(page, 'Connect');
  await page.getByRole('textbox', { name: 'Repository' }).fill(repo.path);
  await confirm(page, 'Save repository');

  await page.getByText('Verified', { exact: true }).waitFor();
  expect(await ana.api.board.get.query({ boardId })).toMatchObject({ name: 'Website', headSha: repo.first });
});

test('an invitation link makes one account', async () => {
  await using admin = await openTab(browser, instance.url, { as: ana });
  await admin.page.goto('/people');
  await click(admin.page, 'Invite');
  await admin.page.getByLabel('Email').fill('cy@example.com');
  await confirm(admin.page, 'Create link');
  const link = await admin.page.getByLabel('Invitation link').inputValue();

  await using guest = await openTab(browser, instance.url);
  const { page } = guest;
  guest.expectFailure(401);
  await page.goto(link);
  expect(await page.getByLabel('Email').inputValue()).toBe('cy@example.com');
  await page.getByLabel('User name').fill('cy');
  await page.getByLabel('Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await click(page, 'Accept and continue');
  await page.getByText('Nothing waits for you').waitFor();

  guest.expectFailure(404);
  await page.goto(link);
  await page.getByRole('alert').waitFor();
  expect(await page.getByLabel('Password').count()).toBe(0);
});

test('signing in leads back to the page asked for, where a person manages their key and password', async () => {
  const dee = await instance.addPerson('dee');
  await using tab = await openTab(browser, instance.url);
  const { page } = tab;
  tab.expectFailure(401);

  await page.goto('/account');
  await page.getByLabel('Email').fill(dee.email);
  await page.getByLabel('Password').fill('not the password');
  await click(page, 'Sign in');
  await page.getByRole('alert').getByText('do not match').waitFor();
  await page.getByLabel('Password').fill(PASSWORD);
  await click(page, 'Sign in');

  await click(page, 'New key');
  await page.getByLabel('Name').fill('Importer');
  await confirm(page, 'Create key');
  const script = createClient({ url: instance.url, apiKey: await page.getByLabel('Your new key').inputValue() });
  expect(await codeOf(script.board.list.query())).toBe('OK');
  await click(page, 'Revoke');
  await confirm(page, 'Revoke key');
  expect(await codeOf(script.board.list.query())).toBe('UNAUTHORIZED');

  await page.getByLabel('Current password').fill(PASSWORD);
  await page.getByLabel('New password').fill('another long pass phrase');
  await click(page, 'Change password');
  await page.getByText('Your password is changed.').waitFor();
  expect((await requestSignIn(instance.url, dee.email, 'another long pass phrase')).ok).toBe(true);

  await click(page, 'Sign out');
  await page.waitForURL('/sign-in');
  expect((await page.request.get('/trpc/account.get')).status()).toBe(401);
});

test("another person's board looks like a page that does not exist", async () => {
  const board = await instance.addBoard(ana);
  await using tab = await openTab(browser, instance.url, { as: await instance.addPerson('eve') });
  tab.expectFailure(404);

  for (const path of [`/boards/${board.id}`, `/topics/${await board.open()}`, '/topics/abc', '/nowhere']) {
    await tab.page.goto(path);
    expect(await tab.page.getByRole('heading').textContent()).toBe('Page not found');
  }
});

test('an open page notices when its person is removed from the board, and when their session ends', async () => {
  const board = await instance.addBoard(ana);
  const flo = await instance.addPerson('flo');
  await ana.api.board.addMember.mutate({ boardId: board.id, email: flo.email, role: 'member' });
  await using tab = await openTab(browser, instance.url, { as: flo });
  const { page } = tab;
  tab.expectFailure('(401|404)');
  await page.goto(`/topics/${await board.open()}`);
  await page.getByLabel('Reply').waitFor();

  await ana.api.board.removeMember.mutate({ boardId: board.id, personId: flo.id });
  await page.getByText('Page not found').waitFor();

  await page.getByRole('link', { name: 'Account: flo' }).click();
  await click(page, 'New key');
  await page.getByLabel('Name').fill('Too late');
  await page.context().clearCookies();
  await click(page, 'Create key');
  await page.getByRole('heading', { name: 'Sign in' }).waitFor();
  expect(new URL(page.url()).searchParams.get('next')).toBe('/account');
});
