import { refuse } from '@holdpoint/domain';
import { z } from 'zod';
import { publicProcedure } from '../procedures.ts';
import { findUnsubscriber } from './unsubscribe-token.ts';

export const unsubscribe = publicProcedure
  .input(z.object({ token: z.string().trim() }))
  .mutation(({ ctx: { store, vault }, input }) => {
    const personId =
      findUnsubscriber(vault, input.token) ??
      refuse(
        'not_found',
        'This link is not whole. Open it from the mail again, or sign in and turn mail off in Settings.',
      );
    return store.mailChoices.save({ kind: 'stranger' }, personId, []);
  });
