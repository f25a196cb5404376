import { expiryOf, tidyScopes } from '@holdpoint/domain';
import { z } from 'zod';
import { optional } from '../adapter/loose-fields.ts';
import { newToken } from '../auth/tokens.ts';
import { email, name, scopes, statusLine } from '../fields.ts';
import { costly } from '../limits/costly.ts';
import { networkOf } from '../limits/network.ts';
import { publicProcedure } from '../procedures.ts';

/** Spelled as agents send it, like the table of actions, since discovery shows this very schema. */
export const pairingWish = z.object({
  owner_email: email.meta({ description: 'The address with which your person signs in here.' }),
  agent_name: name,
  scopes,
  owner_username_hint: optional(statusLine),
  provider: optional(statusLine),
});

export const preparePairing = publicProcedure
  .use(costly('links'))
  .input(pairingWish)
  .mutation(async ({ ctx, input }) => {
    const { token, tokenSha256 } = newToken('vpair_');
    const pairing = await ctx.store.pairings.prepare({
      tokenSha256,
      ownerEmail: input.owner_email,
      ownerUsernameHint: input.owner_username_hint || null,
      agentName: input.agent_name,
      provider: input.provider || null,
      scopes: tidyScopes(input.scopes),
      source: networkOf(ctx.ip),
    });
    return { pairingToken: token, expiresAt: expiryOf(pairing) };
  });
