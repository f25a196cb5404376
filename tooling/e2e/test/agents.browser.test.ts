import { createClient } from '@holdpoint/client';
import { PASSWORD, pairAgent, preparePairing, signIn, startInstance, TestAgent } from '@holdpoint/test-kit';
import { launchBrowser, openTab } from '@holdpoint/test-kit/browser';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { startMailServer } from './agents/mail-server.ts';
import { chooseAddress } from './free-port.ts';

const [instance, browser] = await Promise.all([startInstance({ signUp: 'open' }), launchBrowser()]);
afterAll(() => browser.close().then(instance[Symbol.asyncDispose]));
const ana = await instance.addPerson('ana', { admin: true });

const click = (page, name) => page.getByRole('button', { name, exact: true }).click();
const pairingLink = async ({ email }) =>
  (await preparePairing(instance.url, { owner_email: email })).body.confirmation_url_absolute;

async function confirm(page, name) {
  await click(page.getByRole('dialog'), name);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

async function signInAt(page, { email }) {
  await page.getByRole('heading', { name: 'Sign in' }).waitFor();
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(PASSWORD);
  await click(page, 'Sign in');
}

async function signUp(username) {
  const email = `${username}@example.com`;
  await createClient({ url: instance.url }).account.signUp.mutate({ email, username, password: PASSWORD });
  return signIn(instance.url, email);
}

test('a token works from the MCP config shown with it, until it is rotated or its agent is revoked', async () => {
  await using tab = await openTab(browser, instance.url, { as: ana });
  const { page } = tab;
  const shownAgent = async () => new TestAgent(instance.url, 0, await page.getByLabel('Agent token').inputValue());
  await page.goto('/agent');

  await click(page, 'New agent');
  await page.getByLabel('Name', { exact: true }).fill('Editor');
  await page.getByLabel('Give it a token').check();
  await confirm(page, 'Create agent');
  const first = await shownAgent();
  const { url, headers } = JSON.parse(await page.getByLabel('MCP client config').inputValue()).mcpServers.holdpoint;
  const mcp = new Client({ name: 'editor', version: '1' });
  await mcp.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }));
  expect((await mcp.listTools()).tools).not.toEqual([]);
  await mcp.close();

  await click(page, 'Rotate token');
  await confirm(page, 'Rotate token');
  const second = await shownAgent();
  expect((await first.get('context')).code).toBe('unauthorized');
  const requestId = await second.ask('project_draft.create', { raw_mml: 'PROJECT { name: A }' });
  await page.getByRole('meter', { name: 'Requests a day' }).getByText('9 of 10 left').waitFor();

  await click(page, 'Revoke');
  await confirm(page, 'Revoke agent');
  expect((await second.get('context')).code).toBe('unauthorized');
  expect(await page.getByLabel('Agent token').count()).toBe(0);

  await page.getByRole('link', { name: 'Audit log' }).click();
  const events = page.getByRole('list', { name: 'Audit log' }).getByRole('listitem');
  await events.filter({ hasText: 'Token rotated by ana' }).waitFor();
  await events
    .filter({ hasText: 'Request cancelled' })
    .getByRole('link', { name: `request ${requestId}` })
    .click();
  await page.getByText('cancelled when its agent was revoked').waitFor();
});

test("another person's pairing link leads to signing in as them, and works once", async () => {
  const ben = await instance.addPerson('ben');
  const link = await pairingLink(ben);
  await using tab = await openTab(browser, instance.url, { as: await instance.addPerson('cy') });
  const { page } = tab;
  tab.expectFailure(404);

  await page.goto(`${link}).`);
  await page.getByRole('alert').getByText('not for cy@example.com').waitFor();
  await click(page, 'Sign in as someone else');
  await signInAt(page, ben);
  await click(page, 'Pair this agent');
  await page.getByLabel('Agent token').waitFor();

  await page.goto(link);
  await page.getByRole('heading', { name: 'This pairing link cannot be used' }).waitFor();
  expect((await ben.api.agent.list.query()).items).toHaveLength(1);
});

test('a pairing waits while its person confirms their address with an invitation link', async () => {
  const dee = await signUp('dee');
  await dee.api.account.acceptTerms.mutate({});
  await using tab = await openTab(browser, instance.url, { as: dee });
  const { page } = tab;

  await page.goto(await pairingLink(dee));
  await page.getByText('Ask an administrator for an invitation link').waitFor();
  expect(await page.getByRole('button', { name: 'Pair this agent' }).isDisabled()).toBe(true);

  await page.goto((await ana.api.invitation.create.mutate({ email: dee.email })).url);
  await click(page, 'Confirm address');
  await click(page, 'Pair this agent');
  await page.getByLabel('Agent token').waitFor();
  expect(await dee.api.account.get.query()).toMatchObject({ id: dee.id, emailConfirmed: true });
});

test('an invitation opened while signed out offers signing in first, which keeps the account', async () => {
  const eve = await signUp('eve');
  await using tab = await openTab(browser, instance.url);
  const { page } = tab;
  tab.expectFailure(401);

  await page.goto((await ana.api.invitation.create.mutate({ email: eve.email })).url);
  await page.getByRole('link', { name: 'Sign in first' }).click();
  await signInAt(page, eve);
  await page.getByRole('link', { name: 'Read the terms first' }).click();
  await click(page, 'Accept and continue');
  await click(page, 'Confirm address');

  await page.getByRole('heading', { name: 'Profile' }).waitFor();
  expect(await page.getByText('not confirmed').count()).toBe(0);
  expect(await eve.api.account.get.query()).toMatchObject({ username: 'eve', emailConfirmed: true });
});

test('a reader of the home page that runs no script is told where to read on', async () => {
  await using tab = await openTab(browser, instance.url, { javaScriptEnabled: false });
  await tab.page.goto('/');

  const href = await tab.page.locator('link[rel=help]').getAttribute('href');
  expect(await tab.page.locator('noscript a').getAttribute('href')).toBe(href);
  expect((await tab.page.request.get(href)).headers()['content-type']).toContain('text/markdown');
});

test('the audit log goes back a page at a time', async () => {
  const flo = await instance.addPerson('flo');
  const { id: agentId } = await pairAgent(instance, flo);
  for (let turn = 0; turn < 50; turn++) await flo.api.agent.rotateToken.mutate({ agentId });
  await using tab = await openTab(browser, instance.url, { as: flo });
  await tab.page.goto('/agent/log');

  await click(tab.page, 'Show older events');
  await tab.page.getByText('Agent added').waitFor();
  expect(await tab.page.getByText('Token rotated').count()).toBe(50);
});

test('where the server sends mail, the account page sends the link that confirms an address', async () => {
  const smtp = await startMailServer();
  onTestFinished(smtp.close);
  const mail = { smtpUrl: smtp.smtpUrl, from: 'holdpoint@example.com' };
  await using server = await instance.addServer({ ...(await chooseAddress()), mail });

  const gus = await signUp('gus');
  await gus.api.account.acceptTerms.mutate({});
  await using tab = await openTab(browser, server.url, { as: gus });
  const { page } = tab;
  await page.goto('/account');
  await click(page, 'Send me a link');
  await page.getByText('A link is on its way').waitFor();

  await page.goto(/\S+\/invite#\w+/.exec(smtp.mailsTo(gus)[0].message)[0]);
  await click(page, 'Confirm address');
  await page.getByRole('heading', { name: 'Profile' }).waitFor();
  expect((await gus.api.account.get.query()).emailConfirmed).toBe(true);
});
