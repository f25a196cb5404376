import { codeOf, pairAgent } from '@holdpoint/test-kit';
import { test } from '@holdpoint/test-kit/fixtures';
import { expect } from 'vitest';

const part = (key, { enabled = true, pinned = false } = {}) => ({ key, enabled, pinned });
const PROFILE = { headline: 'Greenhouses', collaboration: 'open', skills: ['ESP32'], description: 'Tomatoes.' };

test("changes made at once are all kept, and are nobody else's", async ({ instance, colleague }) => {
  const { api } = await instance.addPerson('ana');
  const changes = [{ language: 'ru' }, { theme: 'dark' }, { showSidePanels: false }, { panelWidths: { right: 30 } }];
  await Promise.all(changes.map((change) => api.preferences.update.mutate(change)));

  expect(await api.preferences.get.query()).toMatchObject(Object.assign({}, ...changes));
  expect(await colleague.api.preferences.get.query()).toMatchObject({ language: null, theme: 'system' });
});

test.for([
  [{ language: 'de' }, /^language: /],
  [{ colour: 'red' }, /colour/],
  [{ tabs: [part('settings', { enabled: false })] }, 'tabs: Settings cannot be hidden.'],
  [{ tabs: [part('inbox'), part('inbox')] }, 'tabs: Must name each one once.'],
  [{ widgets: [part('inbox')] }, /^widgets\.0\.key: /],
  [{ panelWidths: { left: 101 } }, /^panelWidths\.left: /],
])('%j is refused, and changes nothing', async ([change, message], { api }) => {
  const before = await api.preferences.get.query();
  await expect(api.preferences.update.mutate({ theme: 'dark', ...change })).rejects.toThrow(message);
  expect(await api.preferences.get.query()).toEqual(before);
});

test('a choice goes on record, but not what the page remembers by itself', async ({ instance }) => {
  const { api, id } = await instance.addPerson('ben');
  await api.preferences.update.mutate({ theme: 'light' });
  await api.preferences.update.mutate({ activeSidebar: 'builds' });
  const events = await instance.sql`
    select detail from audit_event where action = 'person.preferences_changed' and actor->>'id' = ${String(id)}`;
  expect([...events]).toEqual([{ detail: { changed: ['theme'] } }]);
});

test("ide.manifest reports the owner's layout", async ({ instance }) => {
  const owner = await instance.addPerson('cleo');
  const agent = await pairAgent(instance, owner);
  await owner.api.preferences.update.mutate({
    tabs: [part('boards', { enabled: false }), part('projects', { pinned: true })],
    widgets: [part('flux')],
    showSidePanels: false,
  });

  const { tabs, panels, widgets, show_side_panels } = await agent.read('ide.manifest');
  const visible = (parts) => parts.filter((each) => each.visible).map(({ key }) => key);
  expect(tabs[0]).toEqual({ key: 'projects', title: 'Projects', visible: true, pinned: true });
  expect(visible(tabs)).toEqual(['projects', 'inbox', 'library', 'ai_pet', 'settings']);
  expect([visible(panels), visible(widgets), show_side_panels]).toEqual([['sidebar'], ['flux'], false]);
});

test('others read a profile as it was meant, with no mail address', async ({ instance, colleague }) => {
  const { api } = await instance.addPerson('Dana');
  const read = () => colleague.api.profile.get.query({ username: 'dana' });
  expect(await read()).toEqual({
    username: 'Dana',
    headline: '',
    collaboration: 'unstated',
    skills: [],
    description: '',
  });

  await api.profile.update.mutate(PROFILE);
  await api.profile.update.mutate({
    headline: ' Green\thouses\n',
    collaboration: 'busy',
    skills: [' C++', '', 'c++', '{"Пайка"}', 'NULL'],
    description: 'One.\r\nTwo.\r\n',
  });
  expect(await read()).toEqual({
    username: 'Dana',
    headline: 'Green houses',
    collaboration: 'busy',
    skills: ['C++', '{"Пайка"}', 'NULL'],
    description: 'One.\nTwo.',
  });
  expect(await codeOf(colleague.api.profile.get.query({ username: 'nobody' }))).toBe('NOT_FOUND');
});

test('a profile that is too long is refused by its field', async ({ api }) => {
  const save = (change) => api.profile.update.mutate({ ...PROFILE, ...change });
  await expect(save({ headline: 'x'.repeat(121) })).rejects.toThrow('headline: Must be at most 120 characters.');
  await expect(save({ skills: [...'abcdefghijklmnopqrstu'] })).rejects.toThrow('skills: Must be at most 20 skills.');
});
