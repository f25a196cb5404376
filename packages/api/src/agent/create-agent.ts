import * as rules from '@holdpoint/domain';
import { z } from 'zod';
import { newToken } from '../auth/tokens.ts';
import { name, scopes } from '../fields.ts';
import { sessionProcedure } from '../procedures.ts';

/** A relay-only agent has no token. A token needs a confirmed address, as a pairing does: until then the account may change hands. */
export const createAgent = sessionProcedure
  .input(z.object({ name, scopes, relayOnly: z.boolean().default(true) }))
  .mutation(async ({ ctx: { store, person, account, settings }, input: { name, scopes, relayOnly } }) => {
    if (!relayOnly && !account.emailConfirmed)
      rules.refuse('address_not_confirmed', `Confirm that ${account.email} is yours first.`);
    const { token, tokenSha256 } = relayOnly ? { token: null, tokenSha256: null } : newToken('vagent_');
    const command = rules.createAgent({
      by: person,
      name,
      provider: null,
      scopes,
      tokenSha256,
      limits: settings.agentLimits,
    });
    return { agentId: await store.workspaces.change(person.id, command), token };
  });
