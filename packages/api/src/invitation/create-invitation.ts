import { refuse } from '@holdpoint/domain';
import type { Store } from '@holdpoint/store';
import { z } from 'zod';
import { newToken } from '../auth/tokens.ts';
import { email } from '../fields.ts';
import { adminProcedure } from '../procedures.ts';

/** The token follows the #, which browsers keep out of requests and so out of every log. */
export const invitationUrl = (origin: string, token: string) => `${origin}/invite#${token}`;

export const createInvitation = adminProcedure
  .input(z.object({ email, admin: z.boolean().default(false) }))
  .mutation(async ({ ctx, input }) => {
    const existing = await ctx.store.people.find({ email: input.email });
    if (existing?.emailConfirmed) refuse('taken', `${input.email} already has an account.`);
    const { token, tokenSha256 } = newToken();
    const { id, expiresAt } = await ctx.store.invitations.create(tokenSha256, { ...input, by: ctx.person });
    return { id, url: invitationUrl(ctx.origin, token), expiresAt };
  });

/** A link that makes the first administrator, or null once anyone has an account. */
export async function createSetupLink(store: Store, origin: string): Promise<string | null> {
  if (await store.people.anyoneExists()) return null;
  const { token, tokenSha256 } = newToken();
  await store.invitations.create(tokenSha256, { by: null, email: null, admin: true });
  return `${origin}/setup#${token}`;
}
