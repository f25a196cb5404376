import { expiresAt, refuseUnknownRequest, type Verdict } from '@holdpoint/domain';
import type { RequestDetail } from '@holdpoint/store';
import { z } from 'zod';
import type { Context } from '../context.ts';
import { id } from '../fields.ts';
import { countMmlCheck } from '../limits/costly.ts';
import { personProcedure } from '../procedures.ts';
import { verdictOn } from '../project/verdict.ts';
import { outcomeForChat } from '../relay/chat-text.ts';

/** A request, with what the checker says of the text that it is about: its own, or else its project's. */
export async function loadRequest(
  context: Context,
  ownerId: number,
  requestId: number,
): Promise<RequestDetail & { verdict: Verdict }> {
  const request = (await context.store.requests.find(ownerId, requestId)) ?? refuseUnknownRequest(requestId);
  const text = request.rawMml ?? request.baseMml ?? '';
  countMmlCheck(context, text);
  return { ...request, verdict: verdictOn(text) };
}

/** The real payload, beside the agent's summary of it. */
export const getRequest = personProcedure.input(z.object({ requestId: id })).query(async ({ ctx, input }) => {
  const { ownerId: _, ...request } = await loadRequest(ctx, ctx.person.id, input.requestId);
  return { ...request, expiresAt: expiresAt(request), chatText: outcomeForChat(request) };
});
