import { PARTS, type Placement, preferencesOf } from '@holdpoint/domain';
import { z } from 'zod';
import { aiSettingsOf } from '../ai/generation-settings.ts';
import { readAction } from './action.ts';
import { paging, spellPage } from './paging.ts';
import { MODE, spellLimits } from './spelling.ts';

export const context = readAction({
  name: 'context',
  aliases: ['agent_status'],
  scope: 'read_context',
  description: 'Who you are here: your id and scopes, your owner, the limits in force and what is left of your quotas.',
  input: z.object({}),
  example: {},
  async read({ store, agent: { id, name, scopes, ownerId }, settings, charge }) {
    const [{ reads, requests, builds }, owner] = await Promise.all([charge(), store.people.find({ id: ownerId })]);
    return {
      mode: MODE,
      agent: { id, name, scopes },
      owner: { id: ownerId, username: owner?.username },
      limits: spellLimits(settings.agentLimits),
      remaining: { reads: reads.remaining, requests: requests.remaining, builds: builds.remaining },
    };
  },
});

function spellParts<Key extends string>(titles: Record<Key, string>, parts: Placement<Key>[], areShown = true) {
  return parts.map(({ key, enabled, pinned }) => ({ key, title: titles[key], visible: enabled && areShown, pinned }));
}

function spellLayout({ tabs, sidebars, widgets, showSidePanels }: ReturnType<typeof preferencesOf>) {
  const navigation = { key: 'sidebar', title: 'Sidebar', visible: true, pinned: true };
  return {
    tabs: spellParts(PARTS.tabs, tabs),
    panels: [navigation, ...spellParts(PARTS.sidebars, sidebars, showSidePanels)],
    widgets: spellParts(PARTS.widgets, widgets),
    show_side_panels: showSidePanels,
  };
}

export const ideManifest = readAction({
  name: 'ide.manifest',
  scope: 'read_context',
  description: "Your owner's tabs, panels, widgets and AI mode. Only they can change these.",
  input: z.object({}),
  example: {},
  read: async (context) => {
    const { store, agent } = context;
    const { mode, isReady } = await aiSettingsOf(context, agent.ownerId);
    return {
      ...spellLayout(preferencesOf(await store.preferences.find(agent.ownerId))),
      ai_mode: mode === 'forge' ? 'ai_forge' : 'own_provider',
      ai_available: isReady,
    };
  },
});

export const auditList = readAction({
  name: 'audit.list',
  scope: 'read_context',
  description: "What happened to your owner's agents and their requests, newest first.",
  input: paging,
  example: { limit: 10 },
  read: async ({ store, agent }, page) =>
    spellPage(
      await store.agents.listEvents(agent.ownerId, page),
      ({ id, at, action, actorKind, actorName, detail }) => ({
        id,
        at,
        event: action,
        actor: { kind: actorKind, name: actorName },
        agent_id: detail.agentId,
        request_id: detail.requestId ?? null,
      }),
    ),
});
