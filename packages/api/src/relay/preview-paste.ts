import { demandCurrent, demandScope, refuseUnknownAgent, refuseUnknownProject, SCOPE_TO_ASK } from '@holdpoint/domain';
import { z } from 'zod';
import { costly } from '../limits/costly.ts';
import { sessionProcedure } from '../procedures.ts';
import { shownTo, verdictOn } from '../project/verdict.ts';
import { verdictForChat } from './chat-text.ts';
import { paste, readPaste } from './read-paste.ts';

/** What a paste would ask for, at no quota. A mutation, though it changes nothing: a paste is too long for a URL. */
export const previewPaste = sessionProcedure
  .use(costly('texts'))
  .input(z.object({ text: paste }))
  .mutation(async ({ ctx: { store, person, settings }, input }) => {
    const { ask, agentId, summary, basedOn } = readPaste(input.text);
    const agents = await store.agents.list(person.id, settings.agentLimits);
    const agent = agents.find(({ id }) => id === agentId) ?? refuseUnknownAgent(agentId);
    demandScope(agent, SCOPE_TO_ASK[ask.kind]);
    const project =
      ask.projectId === null
        ? null
        : ((await store.projects.find(person.id, ask.projectId)) ?? refuseUnknownProject(ask.projectId));

    demandCurrent(basedOn, project?.revision ?? null);
    const verdict = verdictOn(ask.rawMml ?? project?.rawMml ?? '');
    return {
      ...ask,
      agentId,
      agentName: agent.name,
      title: ask.title ?? project?.title ?? '',
      revision: project?.revision ?? null,
      baseMml: project?.rawMml ?? null,
      summary,
      verdict,
      chatText: verdictForChat({ ...verdict, diagnostics: shownTo(agent.scopes, ask, verdict.diagnostics) }),
    };
  });
