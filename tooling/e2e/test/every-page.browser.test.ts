import { pairAgent, startInstance } from '@holdpoint/test-kit';
import { expectAccessible, launchBrowser, openTab } from '@holdpoint/test-kit/browser';
import { afterAll, expect, test } from 'vitest';

const [instance, browser] = await Promise.all([startInstance(), launchBrowser()]);
afterAll(() => browser.close().then(instance[Symbol.asyncDispose]));
const ana = await instance.addPerson('ana', { admin: true });
const { id: boardId } = await instance.addBoard(ana);
// With an error in it, so that its build ends with no compiler.
const rawMml = 'PROJECT { name: Porch }\nMCU { selected: uno }\nMODULE led { pin: 99 }';
const { id: projectId } = await ana.api.project.create.mutate({ title: 'Porch', rawMml });
const { buildId } = await ana.api.build.start.mutate({ projectId });
const agent = await pairAgent(instance, ana);
const requestId = await agent.ask('project_draft.create', { title: 'Porch', raw_mml: rawMml });

/** Those that the tests of threads, the inbox, boards and teams do not already put through axe. */
const PAGES = [
  ...['/boards', '/boards/new', `/boards/${boardId}/new`, `/boards/${boardId}/settings/machines`],
  ...['/projects', '/projects/new', `/projects/${projectId}`, `/builds/${buildId}`, '/library'],
  ...['/agent', '/agent/requests', '/agent/relay', '/agent/log', `/requests/${requestId}`],
  ...['/settings', '/settings/personalization', '/settings/ai', '/settings/workspace'],
  ...['/people/ana/profile', '/flux'],
];

test.for([
  ['light', 1280],
  ['dark', 390],
])('in %s, %i px wide, axe finds nothing serious and nothing overflows', async ([colorScheme, width]) => {
  await using tab = await openTab(browser, instance.url, { as: ana, colorScheme, viewport: { width, height: 860 } });
  const { page } = tab;
  for (const path of PAGES) {
    await page.goto(path);
    await page.getByRole('heading', { level: 1 }).waitFor();
    expect.soft(await page.title(), path).not.toMatch(/not found/i);
    await expect.soft(expectAccessible(page)).resolves.toBeUndefined();
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), path).toBe(true);
  }
});
