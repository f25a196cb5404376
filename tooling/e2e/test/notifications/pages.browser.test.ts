import { startInstance } from '@holdpoint/test-kit';
import { expectAccessible, launchBrowser, openTab } from '@holdpoint/test-kit/browser';
import { simpleParser } from 'mailparser';
import { Webhook } from 'standardwebhooks';
import { afterAll, expect, test } from 'vitest';
import { startMailServer } from '../agents/mail-server.ts';
import { chooseAddress } from '../free-port.ts';
import { answering, eventually, startReceiver } from './receiver.ts';

const [smtp, browser] = await Promise.all([startMailServer(), launchBrowser()]);
const mail = { smtpUrl: smtp.smtpUrl, from: 'holdpoint@example.com' };
const instance = await startInstance({ ...(await chooseAddress()), mail });
afterAll(() => browser.close().then(instance[Symbol.asyncDispose]).then(smtp.close));

const PHONE = { viewport: { width: 390, height: 800 }, colorScheme: 'dark' };
const press = (scope, name) => scope.getByRole('button', { name, exact: true }).press('Enter');

async function expectUsable(page) {
  await expectAccessible(page);
  expect(await page.evaluate('document.documentElement.scrollWidth <= innerWidth')).toBe(true);
}

test('an owner sets up a webhook, while an approver on a phone is mailed, follows the link and unsubscribes', async () => {
  const [ana, ben] = await Promise.all([instance.addPerson('ana', { admin: true }), instance.addPerson('ben')]);
  const board = await instance.addBoard(ana);
  await ana.api.board.addMember.mutate({ boardId: board.id, email: ben.email, role: 'approver' });
  const receiver = await startReceiver();
  await using desk = await openTab(browser, instance.url, { as: ana });
  await using phone = await openTab(browser, instance.url, { as: ben, ...PHONE });
  const { page } = desk;

  await page.goto(`/boards/${board.id}/settings/webhooks`);
  await page.getByText('No webhooks yet').waitFor();
  await expectUsable(page);
  await press(page, 'Add webhook');
  await page.getByLabel('Name').fill('Release bot');
  await page.getByLabel('Format').selectOption('JSON');
  await page.getByLabel('URL').fill('not a URL');
  desk.expectFailure(400);
  await page.keyboard.press('Enter');
  await page.getByRole('alert').getByText('The URL must be an address').waitFor();
  await expectUsable(page);
  await page.getByLabel('URL').fill(`${receiver.url}/T0KEN`);
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  const secret = await page.getByLabel('Signing secret', { exact: true }).inputValue();
  await press(page, 'Send a test');
  await page.getByText('Delivered', { exact: true }).waitFor();
  const [{ raw, headers }] = receiver.requests;
  expect(new Webhook(secret).verify(raw, headers).type).toBe('webhook.test');

  await phone.page.goto('/settings/notifications');
  await phone.page.getByLabel('A plan waits for approval').press('Space');
  await press(phone.page, 'Save');
  await phone.page.getByText('Your choice is saved.').waitFor();
  await expectUsable(phone.page);

  receiver.answer = answering(503, { 'retry-after': '600' });
  const { topicId } = await board.planned('<b>Pay</b> \u202Etxt.exe');
  await page.getByText('The receiver answered 503.').waitFor();
  await page.getByText('<b>Pay</b> ‹U+202E›txt.exe').waitFor();
  await page.getByText('Earlier deliveries').press('Enter');
  await expectUsable(page);
  expect(await page.content()).not.toContain('T0KEN');

  await eventually(() => smtp.mailsTo(ben)).toHaveLength(1);
  const links = (await simpleParser(smtp.mailsTo(ben)[0].raw)).text.match(/http:\S+/g);
  await phone.page.goto(links[0]);
  await phone.page.getByRole('button', { name: /^Approve/ }).waitFor();
  expect(await board.status(topicId)).toBe('discussing');

  await phone.page.context().clearCookies();
  phone.expectFailure(401);
  await phone.page.goto(links.at(-1));
  await phone.page.getByRole('heading', { name: 'Unsubscribe' }).waitFor();
  await expectUsable(phone.page);
  await press(phone.page, 'Unsubscribe');
  await phone.page.getByText('You are unsubscribed.').waitFor();
  expect(await ben.api.notification.getMailChoice.query()).toEqual({ kinds: [] });

  await press(page, 'Remove');
  await press(page.getByRole('dialog'), 'Remove webhook');
  await page.getByText('No webhooks yet').waitFor();
});
