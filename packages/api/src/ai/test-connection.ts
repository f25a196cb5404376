import * as ai from '@holdpoint/ai';
import { keptToken } from '@holdpoint/domain';
import { costly } from '../limits/costly.ts';
import { sessionProcedure } from '../procedures.ts';
import { explainFailure } from './explain-failure.ts';
import { demandAllowedAddress, ownEndpoint, providerForm } from './own-endpoint.ts';

/** Tries the form as saving it would leave things, and saves nothing. */
export const testConnection = sessionProcedure
  .use(costly('models'))
  .input(providerForm)
  .mutation(async ({ ctx, input }) => {
    await demandAllowedAddress(ctx.account, input);
    const { token, ...next } = input;
    const { own: saved } = await ctx.store.ai.get(ctx.person.id);
    const sealedToken = token ? await ctx.vault.seal(token) : keptToken(saved, next);
    const endpoint = await ownEndpoint(ctx, { ...next, sealedToken });
    const seconds = Math.min(ai.AI_LIMITS.testSeconds, ctx.generation.seconds);
    await ai.testConnection(endpoint, { seconds, signal: ctx.closing }).catch((error) => {
      throw explainFailure(ctx, 'token', error);
    });
  });
