import { refuse } from '@holdpoint/domain';
import { z } from 'zod';
import { sha256 } from '../auth/tokens.ts';
import { beginCostly, costly } from '../limits/costly.ts';
import { credentials, withPasswordHash } from '../person/add-person.ts';
import { publicProcedure } from '../procedures.ts';

const token = z.string().trim();

/** A mutation, though it changes nothing: a query would put the token in a URL. */
export const inspectInvitation = publicProcedure
  .use(costly('links'))
  .input(z.object({ token }))
  .mutation(async ({ ctx, input }) => {
    const { email, admin } = await ctx.store.invitations.get(sha256(input.token));
    const claimant = email === null ? undefined : await ctx.store.people.find({ email });
    return { email, admin, ...(claimant && { signedUpAs: claimant.username }) };
  });

export const acceptInvitation = publicProcedure
  .use(costly('links'))
  .input(credentials.partial({ email: true }).extend({ token }))
  .mutation(async ({ ctx, input }) => {
    // Looked up first, so that a stranger cannot make the server hash passwords.
    const tokenSha256 = sha256(input.token);
    const invitation = await ctx.store.invitations.get(tokenSha256);
    const email = invitation.email ?? input.email ?? refuse('bad_input', 'email: Give your mail address.');
    using _hashing = beginCostly(ctx, 'passwords');
    await ctx.store.invitations.accept(tokenSha256, await withPasswordHash({ ...input, email }));
    return { email };
  });
