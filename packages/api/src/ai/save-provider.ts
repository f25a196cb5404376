import { sessionProcedure } from '../procedures.ts';
import { demandAllowedAddress, providerForm } from './own-endpoint.ts';

export const saveProvider = sessionProcedure.input(providerForm).mutation(async ({ ctx, input }) => {
  await demandAllowedAddress(ctx.account, input);
  const { token, ...own } = input;
  await ctx.store.ai.saveProvider(ctx.person, { ...own, sealedToken: token ? await ctx.vault.seal(token) : null });
});
