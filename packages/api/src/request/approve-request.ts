import * as rules from '@holdpoint/domain';
import { fingerprintOf } from '@holdpoint/firmware';
import { z } from 'zod';
import { id, note } from '../fields.ts';
import { sessionProcedure } from '../procedures.ts';
import { loadRequest } from './get-request.ts';

/** A request's payload never changes, so its id names exactly what the person saw. */
export const approveRequest = sessionProcedure
  .input(z.object({ requestId: id, note: note.optional() }))
  .mutation(async ({ ctx, input }) => {
    const { store, person } = ctx;
    const { kind, baseMml, verdict } = await loadRequest(ctx, person.id, input.requestId);
    const fingerprint = kind === 'build' && baseMml ? fingerprintOf(baseMml) : null;
    await store.workspaces.change(person.id, rules.approveRequest({ ...input, verdict, fingerprint, by: person }));
  });
