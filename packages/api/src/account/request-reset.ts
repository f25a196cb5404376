import { refuse } from '@holdpoint/domain';
import { z } from 'zod';
import { createResetLink } from '../auth/reset-link.ts';
import { email } from '../fields.ts';
import { spendAttempt } from '../limits/attempts.ts';
import { costly } from '../limits/costly.ts';
import { publicProcedure } from '../procedures.ts';

/** Answers alike, and as soon, whether or not the address has an account. */
export const requestReset = publicProcedure
  .use(costly('links'))
  .input(z.object({ email }))
  .mutation(async ({ ctx, input }) => {
    const { store, log, origin } = ctx;
    const mailer =
      ctx.mailer ?? refuse('wrong_state', 'This Holdpoint sends no mail. Ask its operator for a reset link.');

    async function mailLink(personId: number): Promise<void> {
      const url = await createResetLink(store, origin, { kind: 'stranger' }, personId);
      if (!url) return;
      const text = [
        `Someone asked to reset your password at ${origin}. If that was you, choose a new one within an hour:`,
        url,
        'If it was not, you need do nothing. Your password stays as it is.',
      ].join('\n\n');
      await mailer.send({ to: input.email, subject: 'Reset your Holdpoint password', text });
    }

    await spendAttempt(store, { kind: 'reset', ip: ctx.ip });
    const account = await store.people.find({ email: input.email });
    // An unconfirmed account may be a stranger's, and must not be handed to the owner of the address.
    if (account?.emailConfirmed)
      mailLink(account.id).catch((err) => log.error({ err }, 'Could not mail a reset link.'));
  });
