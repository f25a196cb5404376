import { AI_LIMITS, type Endpoint, generateMml, ProviderFailure } from '@holdpoint/ai';
import { refuse } from '@holdpoint/domain';
import { z } from 'zod';
import type { Services } from '../context.ts';
import { mml, paragraphs } from '../fields.ts';
import { beginCostly } from '../limits/costly.ts';
import { sessionProcedure } from '../procedures.ts';
import { explainFailure } from './explain-failure.ts';
import { aiSettingsOf } from './generation-settings.ts';
import { ownEndpoint } from './own-endpoint.ts';
import { reserve } from './reserve.ts';

/**
 * Streams progress, then the result, and saves nothing. Hanging up cancels it. It is a mutation because a subscription
 * is a GET, which another site can cause and a browser repeats by itself.
 */
export const generate = sessionProcedure
  .input(
    z.object({
      description: paragraphs(AI_LIMITS.descriptionLength).min(1, 'Must not be blank.'),
      current: mml.optional(),
    }),
  )
  .mutation(async function* ({ ctx, input: wish, signal: hangUp }) {
    using _call = beginCostly(ctx, 'models');
    const { mode, own } = await aiSettingsOf(ctx, ctx.person.id);
    const endpoint = mode === 'forge' ? forgeEndpoint(ctx) : await ownEndpoint(ctx, own);
    const signal = AbortSignal.any(hangUp ? [hangUp, ctx.closing] : [ctx.closing]);
    await using reservation = mode === 'forge' ? await reserve(ctx, wish) : null;
    let hasWritten = false;
    try {
      for await (const step of generateMml(endpoint, wish, { seconds: ctx.generation.seconds, signal })) {
        signal.throwIfAborted();
        hasWritten ||= step.type === 'result' || step.repair > 0 || step.lines > 0;
        yield step.type === 'progress' ? step : { ...step, credits: (await reservation?.settle(step.usage)) ?? null };
      }
    } catch (error) {
      if (!hasWritten && error instanceof ProviderFailure && error.wasTurnedAway) await reservation?.release();
      if (!hangUp?.aborted) throw explainFailure(ctx, mode, error);
    }
  });

function forgeEndpoint({ generation: { forge } }: Services): Endpoint {
  if (forge) return { ...forge, allowLocal: true };
  return refuse(
    'wrong_state',
    'This instance has no AI FORGE. Use your own API token in AI Settings, or ask the operator to set HOLDPOINT_AI_PROVIDER.',
  );
}
