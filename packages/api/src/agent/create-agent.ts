import * as rules from '@holdpoint/domain';
import { z } from 'zod';
import { newToken } from '../auth/tokens.ts';
import { name, scopes } from '../fields.ts';
import { sessionProcedure } from '../procedures.ts';

/** A relay-only agent has no token. Nobody names an address here, so none needs to be confirmed. */
export const createAgent = sessionProcedure
  .input(z.object({ name, scopes, relayOnly: z.boolean().default(true) }))
  .mutation(async ({ ctx: { store, person, settings }, input: { name, scopes, relayOnly } }) => {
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
