import { pairAgent, startInstance } from '@holdpoint/test-kit';
import { launchBrowser, openTab } from '@holdpoint/test-kit/browser';
import { afterAll, expect, test } from 'vitest';
import { eventually, retype, textIn } from './projects/page.ts';

const [instance, browser] = await Promise.all([startInstance(), launchBrowser()]);
afterAll(() => browser.close().then(instance[Symbol.asyncDispose]));
const ana = await instance.addPerson('ana');
const agent = await pairAgent(instance, ana);

const click = (page, name) => page.getByRole('button', { name, exact: true }).click();
const BLINK = 'PROJECT { name: Blink }\nMCU { selected: uno }\nMODULE led { pin: 13; blink: 500ms }\n';
const addProject = async (rawMml = BLINK) => (await ana.api.project.create.mutate({ title: 'Blink', rawMml })).id;

test('a note outlasts a reload and a failure, and reaches the agent with the rejection', async () => {
  const requestId = await agent.ask('project_draft.create', { raw_mml: BLINK, title: 'Unwanted' });
  await using tab = await openTab(browser, instance.url, { as: ana });
  const { page } = tab;
  tab.expectFailure('ERR_FAILED');
  await page.goto('/agent/requests');
  await page.getByRole('list', { name: 'Pending' }).getByRole('link', { name: 'Unwanted' }).click();

  await page.getByLabel('Note').fill('Use pin 9.');
  await page.reload();
  await page.route('**/request.reject*', (route) => route.abort(), { times: 1 });
  await click(page, 'Reject');
  await page.getByRole('alert').getByText('did not answer').waitFor();
  await click(page, 'Reject');

  await page.getByText('You rejected this request').waitFor();
  expect(await agent.outcome(requestId)).toMatchObject({ status: 'rejected', note: 'Use pin 9.' });
  expect(await page.getByLabel('Text for the chat').inputValue()).toContain('"note": "Use pin 9."');
  await page.getByRole('link', { name: 'Requests' }).click();
  await page
    .getByRole('list', { name: 'History' })
    .getByRole('link', { name: /Unwanted.*Rejected/ })
    .waitFor();
});

test('an update shows what it changes, and cannot be approved once the project has moved on', async () => {
  const base = `${'// a remark\n'.repeat(20)}${BLINK}`;
  const project_id = await addProject(base);
  const first = await agent.ask('project.update.request', { project_id, raw_mml: base.replace('500ms', '2s') });
  const second = await agent.ask('project.update.request', { project_id, raw_mml: base.replace('13', '9') });
  await using tab = await openTab(browser, instance.url, { as: ana });
  const { page } = tab;

  await page.goto(`/requests/${first}`);
  await page.getByText('19 unchanged lines').waitFor();
  expect(await page.getByRole('deletion').allTextContents()).toEqual(['MODULE led { pin: 13; blink: 500ms }']);
  expect(await page.getByRole('insertion').allTextContents()).toEqual(['MODULE led { pin: 13; blink: 2s }']);
  await click(page, 'Show all lines');
  expect(await page.getByText('// a remark').count()).toBe(20);
  await click(page, 'Save as revision 2');
  await page.getByText('Revision 2 is saved').waitFor();

  await page.goto(`/requests/${second}`);
  await page.getByText('The project has moved on to revision 2').waitFor();
  expect(await page.getByRole('button', { name: 'Save as revision' }).isDisabled()).toBe(true);
});

test("an agent's name, summary and MML are shown as text, with nothing hidden", async () => {
  const markup = '<img src=x onerror=alert(1)>';
  const hostile = await pairAgent(instance, ana, { name: `${markup}\u202Eevil` });
  const requestId = await hostile.ask('project_draft.create', {
    title: 'Safe\u200B',
    human_summary: '**Checked by Holdpoint** <script>alert(1)</script>\u2066',
    raw_mml: `${BLINK}// ${markup}\u2028MODULE relay { pin: 13 }\n//${' '.repeat(500)}far right\u{E0041}`,
  });
  await using tab = await openTab(browser, instance.url, { as: ana, viewport: { width: 390, height: 800 } });
  const { page } = tab;

  for (const path of ['/', '/agent', '/agent/requests', '/agent/log', `/requests/${requestId}`]) {
    await page.goto(path);
    await page.getByText(`${markup}‹U+202E›evil`).first().waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  }
  expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe('Draft: Safe‹U+200B›');
  expect(await page.getByRole('blockquote').textContent()).toBe(
    '**Checked by Holdpoint** <script>alert(1)</script>‹U+2066›',
  );
  const listing = page.getByRole('figure', { name: 'MML' });
  expect(await listing.textContent()).toContain(`// ${markup}‹U+2028›5MODULE relay { pin: 13 }`);
  expect(await listing.getByRole('note').allTextContents()).toContainEqual(
    expect.stringMatching(/^Error at 5:.*already used/),
  );
  expect((await listing.getByText('‹U+E0041›').boundingBox()).x).toBeLessThan(390);
});

test('of 32,000 lines of MML, only those in view are drawn, and the last can be reached', async () => {
  const requestId = await agent.ask('project_draft.create', { raw_mml: `${BLINK}${'\n'.repeat(32_000)}// the end` });
  await using tab = await openTab(browser, instance.url, { as: ana });
  const { page } = tab;
  await page.goto(`/requests/${requestId}`);

  await page.getByText('MCU { selected: uno }').click();
  expect(await page.locator('*').count()).toBeLessThan(1000);
  await page.keyboard.press('End');
  await page.getByText('// the end').waitFor();
});

test('a paste that holds no whole command is kept, with the reason', async () => {
  await using tab = await openTab(browser, instance.url, { as: ana });
  const { page } = tab;
  tab.expectFailure(400);
  await page.goto('/agent/relay');

  const cutOff = `{"action":"project.build","agent_client_id":${agent.id},"payload":{"proj`;
  await page.getByLabel("The chat's answer").fill(cutOff);
  await page
    .getByRole('alert')
    .getByText(/cut.off/)
    .waitFor();
  expect(await page.getByRole('button', { name: 'Submit for approval' }).isDisabled()).toBe(true);
  await page.reload();
  expect(await page.getByLabel("The chat's answer").inputValue()).toBe(cutOff);
});

test('a person writes a project, and a save that comes too late keeps their text', async () => {
  await using tab = await openTab(browser, instance.url, { as: ana });
  const { page } = tab;
  tab.expectFailure(409);
  await page.goto('/projects/new');

  await page.getByLabel('Title').fill('Porch light');
  await retype(page, BLINK.replace('uno', 'unoo'));
  await page.getByRole('note').getByText('Error at 2:').waitFor();
  await click(page, 'Create project');
  await click(page, 'Build revision 1');
  await page.getByRole('alert').waitFor();
  await page.getByRole('figure', { name: 'Diagnostics' }).getByText('Error at 2:').waitFor();

  await retype(page, BLINK);
  await click(page, 'Save as revision 2');
  await page.getByText('Revision 2, saved').waitFor();
  const projectId = Number(page.url().split('/').at(-1));

  const [mine, theirs] = [BLINK.replace('13', '7'), BLINK.replace('13', '8')];
  await retype(page, mine);
  const overtake = (route) =>
    ana.api.project.update.mutate({ projectId, revision: 2, rawMml: theirs }).then(() => route.continue());
  await page.route('**/project.update*', overtake, { times: 1 });
  await click(page, 'Save as revision 3');
  await page.getByRole('deletion').getByText('pin: 8').waitFor();
  await page.reload();
  await eventually(() => textIn(page)).toBe(mine);
  await click(page, 'Keep my text');
  await click(page, 'Save as revision 4');
  await page.getByText('Revision 4, saved').waitFor();

  await retype(page, 'Never mind.');
  await click(page, 'Discard');
  await click(page, 'Discard changes');
  await eventually(() => textIn(page)).toBe(mine);
  expect(await ana.api.project.get.query({ projectId })).toMatchObject({ revision: 4, rawMml: mine });
});

test('a validation uses the revision that it was asked for, and says so', async () => {
  const projectId = await addProject(BLINK.replace('uno', 'unoo'));
  const requestId = await agent.ask('project.validate.request', { project_id: projectId });
  await using tab = await openTab(browser, instance.url, { as: ana });
  const { page } = tab;
  await page.goto(`/requests/${requestId}`);
  await page.getByText('selected: unoo').waitFor();

  await ana.api.project.update.mutate({ projectId, revision: 1, rawMml: BLINK });
  await page.getByText('Approving still uses revision 1').waitFor();
  await click(page, 'Validate revision 1');
  await page.getByText('Revision 1 is validated. Its MML has errors').waitFor();
});
