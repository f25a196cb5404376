import * as rules from '@holdpoint/domain';
import { z } from 'zod';
import { id, note } from '../fields.ts';
import { sessionProcedure } from '../procedures.ts';
import { loadRequest } from './get-request.ts';

/** A request's payload never changes, so its id names exactly what the person saw. */
export const approveRequest = sessionProcedure
  .input(z.object({ requestId: id, note: note.optional() }))
  .mutation(async ({ ctx: { store, person }, input }) => {
    const { verdict } = await loadRequest(store, person.id, input.requestId);
    await store.workspaces.change(person.id, rules.approveRequest({ ...input, verdict, by: person }));
  });
