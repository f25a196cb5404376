import { type Person, refuse } from '@holdpoint/domain';
import type { Store } from '@holdpoint/store';
import { z } from 'zod';
import { newToken } from '../auth/tokens.ts';
import type { Context } from '../context.ts';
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
    const url = invitationUrl(ctx.origin, token);
    return { id, url, expiresAt, mail: await mailInvitation(ctx, input.email, url) };
  });

/** The link is good whatever becomes of the mail, so that the administrator can still pass it on. */
async function mailInvitation({ mailer, log, origin, person }: Context & { person: Person }, to: string, url: string) {
  if (!mailer) return 'none';
  const text = [
    `${person.name} invites you to Holdpoint at ${origin}, where people approve what their AI agents propose.`,
    'Make your account with this link. It works once, within 7 days:',
    url,
  ].join('\n\n');
  try {
    await mailer.send({ to, subject: `${person.name} invites you to Holdpoint`, text });
    return 'sent';
  } catch (err) {
    log.error({ err }, 'Could not send mail; check HOLDPOINT_SMTP_URL and HOLDPOINT_MAIL_FROM.');
    return 'failed';
  }
}

/** A link that makes the first administrator, or null once anyone has an account. */
export async function createSetupLink(store: Store, origin: string): Promise<string | null> {
  if (await store.people.anyoneExists()) return null;
  const { token, tokenSha256 } = newToken();
  await store.invitations.create(tokenSha256, { by: null, email: null, admin: true });
  return `${origin}/setup#${token}`;
}
