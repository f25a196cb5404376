import { submitRequest } from '@holdpoint/domain';
import { z } from 'zod';
import { costly } from '../limits/costly.ts';
import { sessionProcedure } from '../procedures.ts';
import { paste, readPaste } from './read-paste.ts';

/** Pasting approves nothing: the request waits like any other. */
export const submitPaste = sessionProcedure
  .use(costly('texts'))
  .input(z.object({ text: paste }))
  .mutation(async ({ ctx: { store, person, settings }, input }) => {
    const command = submitRequest({
      ...readPaste(input.text),
      via: 'relay',
      relayedBy: person,
      limits: settings.agentLimits,
    });
    const { request } = await store.workspaces.change(person.id, command);
    return { requestId: request.id };
  });
