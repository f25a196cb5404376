import { expiresAt, refuseUnknownRequest, type Verdict } from '@holdpoint/domain';
import type { RequestDetail, Store } from '@holdpoint/store';
import { z } from 'zod';
import { id } from '../fields.ts';
import { personProcedure } from '../procedures.ts';
import { verdictOn } from '../project/verdict.ts';
import { outcomeForChat } from '../relay/chat-text.ts';

/** A request, with what the checker says of the text that it is about: its own, or else its project's. */
export async function loadRequest(
  store: Store,
  ownerId: number,
  requestId: number,
): Promise<RequestDetail & { verdict: Verdict }> {
  const request = (await store.requests.find(ownerId, requestId)) ?? refuseUnknownRequest(requestId);
  return { ...request, verdict: verdictOn(request.rawMml ?? request.baseMml ?? '') };
}

/** The real payload, beside the agent's summary of it. */
export const getRequest = personProcedure.input(z.object({ requestId: id })).query(async ({ ctx, input }) => {
  const { ownerId: _, ...request } = await loadRequest(ctx.store, ctx.person.id, input.requestId);
  return { ...request, expiresAt: expiresAt(request), chatText: outcomeForChat(request) };
});
