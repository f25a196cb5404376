import { AI_LIMITS, PROVIDERS, type Provider } from '@holdpoint/ai';
import { sessionProcedure } from '../procedures.ts';
import { aiSettingsOf } from './generation-settings.ts';

export const getAiSettings = sessionProcedure.query(async ({ ctx }) => {
  const { mode, own, isReady } = await aiSettingsOf(ctx, ctx.person.id);
  const { forge, tokensPerCredit } = ctx.generation;
  return {
    mode,
    isReady,
    forge: forge ? { provider: forge.provider, model: forge.model, tokensPerCredit } : null,
    own: own && {
      provider: own.provider as Provider,
      model: own.model,
      baseUrl: own.baseUrl,
      hasToken: own.sealedToken !== null,
    },
    providers: PROVIDERS,
    limits: { descriptionLength: AI_LIMITS.descriptionLength, repairs: AI_LIMITS.repairs },
  };
});
