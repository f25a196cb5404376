import * as rules from '@holdpoint/domain';
import { z } from 'zod';
import { newToken, sha256 } from '../auth/tokens.ts';
import { scopes } from '../fields.ts';
import { sessionProcedure } from '../procedures.ts';

const pairingToken = z.string().trim();

/** What the person is asked to confirm. A mutation, though it changes nothing: a query would put the token in a URL. */
export const inspectPairing = sessionProcedure.input(z.object({ pairingToken })).mutation(async ({ ctx, input }) => {
  const pairing = await ctx.store.pairings.getOpen(sha256(input.pairingToken), ctx.account.email);
  const { agentName, provider, ownerEmail, ownerUsernameHint, scopes, source } = pairing;
  return { agentName, provider, ownerEmail, ownerUsernameHint, scopes, source, expiresAt: rules.expiryOf(pairing) };
});

export const confirmPairing = sessionProcedure
  .input(z.object({ pairingToken, scopes: scopes.optional() }))
  .mutation(async ({ ctx: { store, person, account, settings }, input }) => {
    const { token, tokenSha256 } = newToken('vagent_');
    const command = rules.confirmPairing({
      by: person,
      address: account,
      pairingSha256: sha256(input.pairingToken),
      scopes: input.scopes,
      tokenSha256,
      limits: settings.agentLimits,
    });
    return { agentId: await store.workspaces.change(person.id, command), token };
  });
