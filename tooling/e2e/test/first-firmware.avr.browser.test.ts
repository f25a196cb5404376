import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { PASSWORD, preparePairing, startInstance, TestAgent } from '@holdpoint/test-kit';
import { simulateUno } from '@holdpoint/test-kit/avr';
import { launchBrowser, openTab } from '@holdpoint/test-kit/browser';
import { afterAll, expect, test } from 'vitest';

const [instance, browser] = await Promise.all([startInstance(), launchBrowser()]);
afterAll(() => browser.close().then(instance[Symbol.asyncDispose]));

const click = (page, name) => page.getByRole('button', { name, exact: true }).click();
const follow = (page, name) => page.getByRole('link', { name }).click();
const blink = (pin, blink) =>
  `PROJECT { name: Beacon }\nMCU { selected: uno }\nMODULE led { pin: ${pin}; blink: ${blink} }\n`;

async function downloadImage(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), follow(page, 'Download firmware.hex')]);
  expect(download.suggestedFilename()).toBe('firmware.hex');
  return readFile(await download.path());
}

/** The times between a pin's changes in its first second, by the chip's own clock and to the nearest 10 ms. */
function rhythmOf(hex, pin) {
  const uno = simulateUno(hex);
  uno.run(1050);
  const times = uno.changes(pin).map(({ at }) => at);
  return times.slice(1).map((at, index) => Math.round((at - times[index]) / 10) * 10);
}

test('a person pairs an agent, approves its draft and its build, and the image blinks', async () => {
  const ana = await instance.addPerson('ana', { acceptTerms: false });
  const { body } = await preparePairing(instance.url, { owner_email: ana.email, agent_name: 'Bench assistant' });
  await using tab = await openTab(browser, instance.url);
  const { page } = tab;
  tab.expectFailure(401);

  await page.goto(body.confirmation_url_absolute);
  await page.getByLabel('Email').fill(ana.email);
  expect(page.url()).not.toContain('vpair_');
  await page.getByLabel('Password').fill(PASSWORD);
  await click(page, 'Sign in');
  await click(page, 'Accept and continue');
  await page.getByText('Bench assistant').waitFor();
  await page.getByLabel('request_update').uncheck();
  await click(page, 'Pair this agent');
  const agent = new TestAgent(instance.url, 0, await page.getByLabel('Agent token').inputValue());
  expect(page.url()).toBe(`${instance.url}/agent`);
  expect((await agent.read('context')).agent.scopes).not.toContain('request_update');

  await follow(page, 'Inbox');
  const draft = await agent.ask('project_draft.create', { raw_mml: blink(13, '250ms') });
  await follow(page, /Beacon.*Draft to approve/);
  await page.getByRole('figure', { name: 'MML' }).getByText('blink: 250ms').waitFor();
  await click(page, 'Create project');
  const { project_id } = (await agent.outcome(draft)).result;

  const build = await agent.ask('project.build.request', { project_id });
  await follow(page, 'Inbox');
  await follow(page, /Beacon.*Build to approve/);
  await click(page, 'Build revision 1');
  const hex = await downloadImage(page);
  expect(rhythmOf(hex, 13).slice(-3)).toEqual([250, 250, 250]);
  expect(await agent.outcome(build)).toMatchObject({ status: 'executed' });

  await follow(page, 'Open build');
  expect(await page.getByLabel('SHA-256').inputValue()).toBe(createHash('sha256').update(hex).digest('hex'));
  expect(await page.getByLabel('Flash command').inputValue()).toContain('avrdude');
  expect(tab.loads()).toBe(1);
});

test('a chat gets the same through Manual Relay, knowing only what the person copies to it', async () => {
  const ben = await instance.addPerson('ben');
  await using tab = await openTab(browser, instance.url, {
    as: ben,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const { page } = tab;

  async function copy(label) {
    await click(page, `Copy ${label}`);
    await page.getByRole('button', { name: `Copied ${label}` }).waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  }

  await page.goto('/ide.php?tab=ai_pet');
  await page.getByRole('navigation', { name: 'AI agent' }).getByRole('link', { name: 'Manual Relay' }).click();
  // The tab before it has that button too.
  await page.getByRole('heading', { name: '1. Brief the chat' }).waitFor();
  await click(page, 'New agent');
  await page.getByLabel('Name', { exact: true }).fill('Chat');
  await click(page, 'Create agent');
  await click(page, 'Prepare AI package');
  const [, agentId] = /"agent_client_id": (\d+)/.exec(await copy('AI package'));

  function paste(action, payload) {
    const command = JSON.stringify({ action, agent_client_id: Number(agentId), payload }, null, 2);
    return page
      .getByLabel("The chat's answer")
      .fill(`Here you are:\n\n\`\`\`json\n${command}\n\`\`\`\nTell me how it went.`);
  }

  await paste('project_draft.create', { raw_mml: blink(99, '100ms') });
  await page.getByText('1 error').waitFor();
  expect(await copy('Text for the chat')).toContain('unknown_pin');
  await paste('project_draft.create', { raw_mml: blink(9, '100ms') });
  await page.getByText('No errors', { exact: true }).waitFor();
  await click(page, 'Submit for approval');
  await click(page, 'Create project');
  await page.getByText('The project is created').waitFor();
  const [, projectId] = /"project_id": (\d+)/.exec(await copy('Text for the chat'));

  await page.goBack();
  await paste('project.build', { project_id: Number(projectId) });
  await click(page, 'Submit for approval');
  await click(page, 'Build revision 1');
  expect(rhythmOf(await downloadImage(page), 9).slice(-3)).toEqual([100, 100, 100]);
  expect((await ben.api.agent.list.query()).items).toMatchObject([
    { hasToken: false, quotas: { requests: { remaining: 8 } } },
  ]);
});
