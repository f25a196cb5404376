import { refuse } from '@holdpoint/domain';
import { verifyPassword } from 'better-auth/crypto';
import { z } from 'zod';
import { PASSWORD_LENGTH } from '../fields.ts';
import { spendHourly } from '../limits/hourly.ts';
import { sessionProcedure } from '../procedures.ts';

/** So that a session left open is no place to guess the password. */
const TRIES_PER_HOUR = 10;
const TOO_MANY = 'Too many wrong passwords. Try again in a few minutes.';

export const deleteAccount = sessionProcedure
  .input(z.object({ password: z.string().max(PASSWORD_LENGTH.max) }))
  .mutation(async ({ ctx: { store, person }, input: { password } }) => {
    await spendHourly(store, `deletion of ${person.id}`, TRIES_PER_HOUR, TOO_MANY);
    const hash = await store.personalData.findPasswordHash(person.id);
    if (!hash || !(await verifyPassword({ hash, password })))
      refuse('bad_input', 'That is not your current password. Check it and try again.');
    await store.personalData.delete(person, person.id);
  });
