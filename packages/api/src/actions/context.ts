import { z } from 'zod';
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

/** Nobody can change the layout or set up AI generation, so it is the same for every owner. */
const DEFAULT_WORKSPACE = {
  tabs: [
    { key: 'inbox', title: 'Inbox', visible: true },
    { key: 'boards', title: 'Boards', visible: true },
    { key: 'projects', title: 'Projects', visible: true },
    { key: 'ai_pet', title: 'AI agent', visible: true },
  ],
  panels: [{ key: 'sidebar', title: 'Sidebar', visible: true }],
  widgets: [],
  ai_mode: 'ai_forge',
  ai_available: false,
};

export const ideManifest = readAction({
  name: 'ide.manifest',
  scope: 'read_context',
  description: "Your owner's tabs, panels, widgets and AI mode. Only they can change these.",
  input: z.object({}),
  example: {},
  read: async () => DEFAULT_WORKSPACE,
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
