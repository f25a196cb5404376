import { refuse } from '@holdpoint/domain';
import { verifyPassword } from 'better-auth/crypto';
import { z } from 'zod';
import { PASSWORD_LENGTH } from '../fields.ts';
import { sessionProcedure } from '../procedures.ts';

/** So that a session left open is no place to guess the password. */
const TRIES_PER_HOUR = 10;

export const deleteAccount = sessionProcedure
  .input(z.object({ password: z.string().max(PASSWORD_LENGTH.max) }))
  .mutation(async ({ ctx: { store, person }, input: { password } }) => {
    if (!(await store.attempts.spend(`deletion of ${person.id}`, TRIES_PER_HOUR)))
      refuse('rate_limited', 'Too many wrong passwords. Try again in a few minutes.', 3600 / TRIES_PER_HOUR);
    const hash = await store.personalData.findPasswordHash(person.id);
    if (!hash || !(await verifyPassword({ hash, password })))
      refuse('bad_input', 'That is not your current password. Check it and try again.');
    await store.personalData.delete(person, person.id);
  });
