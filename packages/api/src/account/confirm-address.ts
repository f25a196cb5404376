import { refuse } from '@holdpoint/domain';
import { z } from 'zod';
import { newToken, sha256 } from '../auth/tokens.ts';
import { invitationUrl } from '../invitation/create-invitation.ts';
import { sessionProcedure } from '../procedures.ts';

/** Mails an invitation link to the person's own address. Whoever reads that mail gets the address, as with any invitation. */
export const sendConfirmation = sessionProcedure.mutation(
  async ({ ctx: { store, mailer, log, account, person, origin } }) => {
    if (account.emailConfirmed) refuse('wrong_state', 'Your address is confirmed already.');
    if (!mailer)
      refuse(
        'wrong_state',
        'This Holdpoint sends no mail. Ask an administrator for an invitation link to your address.',
      );
    const { token, tokenSha256 } = newToken();
    const invitationId = await store.people.inviteSelf(person, account.email, tokenSha256);
    const text = [
      `Someone signed up at ${origin} with this address. If that was you, confirm it with this link, within 7 days:`,
      invitationUrl(origin, token),
      'If it was not, you need do nothing.',
    ].join('\n\n');
    try {
      await mailer.send({ to: account.email, subject: 'Confirm your address for Holdpoint', text });
    } catch (err) {
      log.error({ err }, 'Could not send mail; check HOLDPOINT_SMTP_URL and HOLDPOINT_MAIL_FROM.');
      await store.invitations.revoke(person, invitationId);
      refuse(
        'wrong_state',
        'The mail could not be sent. Try again later, or ask an administrator for an invitation link.',
      );
    }
  },
);

export const confirmAddress = sessionProcedure
  .input(z.object({ token: z.string().trim() }))
  .mutation(({ ctx, input }) => ctx.store.people.confirmAddress(ctx.person, ctx.account.email, sha256(input.token)));
